import type { Localized } from '../language/language.ts';

const phrase = (en: string, da: string): Localized => ({ en, da });
const forcible = (en: string, da: string): Localized =>
  phrase(`${en} Force overrides this.`, `${da} Det kan tilsidesættes med Force.`);

/** The page tells a load's effects in this order. */
export const loadPhrases = {
  everywhere: phrase('in the destination', 'i destinationen'),
  inSlices: phrase(
    'in the slices of {slice} that the delivery contains',
    'i de udsnit af {slice}, som leverancen indeholder,',
  ),
  onward: phrase("from the delivery's earliest {period} onward", 'fra leverancens tidligste {period} og frem'),
  onwardInSlices: phrase(
    'from the earliest {period} onward in each delivered slice of {slice}',
    'fra den tidligste {period} og frem i hvert leveret udsnit af {slice}',
  ),

  ownSlice: phrase(
    "Other mappings fill the same table. Only rows with this mapping's own {columns} count as its destination.",
    'Andre mappings fylder samme tabel. Kun rækker med denne mappings egen {columns} regnes for dens destination.',
  ),
  readFromTime: phrase(
    'Only source rows are read whose {columns} is at most {window} minutes older than the highest loaded so far. Reload reads them all.',
    'Der læses kun kilderækker, hvor {columns} højst er {window} minutter ældre end den højeste, der er indlæst. Reload læser alle.',
  ),
  readFromNumber: phrase(
    'Only source rows are read whose {columns} is at most {window} below the highest loaded so far. Reload reads them all.',
    'Der læses kun kilderækker, hvor {columns} højst er {window} under den højeste, der er indlæst. Reload læser alle.',
  ),
  highestWins: phrase(
    'Of several rows with the same key, the one with the highest {columns} wins.',
    'Af flere rækker med samme nøgle vinder den med højest {columns}.',
  ),
  removeScope: phrase('All existing rows {scope} are removed.', 'Alle eksisterende rækker {scope} fjernes.'),
  addRows: phrase('All delivered rows are added.', 'Alle leverede rækker tilføjes.'),
  keepAll: phrase(
    'Existing rows stay as they are, so the same delivery loaded twice is there twice.',
    'Eksisterende rækker bliver stående, så en leverance, der indlæses to gange, står der to gange.',
  ),
  closeDiffering: phrase(
    'If the delivery differs at all from the current rows {scope}, they are closed and the whole delivery is added. The closed rows are kept.',
    'Hvis de gældende rækker {scope} afviger det mindste fra leverancen, lukkes de, og hele leverancen tilføjes. De lukkede rækker gemmes.',
  ),
  closeDifferingSlices: phrase(
    'The current rows {scope} are compared with the delivery for each {columns}. A slice that differs at all is closed and added anew. The closed rows are kept.',
    'De gældende rækker {scope} sammenlignes med leverancen for hver {columns}. Et udsnit, der afviger det mindste, lukkes og tilføjes på ny. De lukkede rækker gemmes.',
  ),
  insertNew: phrase('Rows with a new key ({columns}) are added.', 'Rækker med en ny nøgle ({columns}) tilføjes.'),
  keepExisting: phrase(
    'A row whose key is already there is skipped, even if it has changed.',
    'En række, hvis nøgle allerede findes, springes over, også hvis den er ændret.',
  ),
  updateChanged: phrase(
    'Rows that differ at all, also in letter case or spaces, are updated. The old values are not kept.',
    'Rækker, der afviger det mindste, også i store og små bogstaver eller mellemrum, opdateres. De gamle værdier gemmes ikke.',
  ),
  updateMatched: phrase(
    'All delivered rows that are already there are updated, because {columns} cannot be compared without a type.',
    'Alle leverede rækker, der allerede findes, opdateres, fordi {columns} ikke kan sammenlignes uden datatype.',
  ),
  versionChanged: phrase(
    'When a row differs at all, also in letter case or spaces, its current version is closed and a new one opened. The old version is kept.',
    'Når en række afviger det mindste, også i store og små bogstaver eller mellemrum, lukkes den gældende version, og en ny åbnes. Den gamle version gemmes.',
  ),
  overwrite: phrase(
    'A change in {columns} is written to all versions of the key, and makes no new version.',
    'En ændring i {columns} skrives i alle nøglens versioner og giver ingen ny version.',
  ),
  ignoreVolatile: phrase(
    'A new value in {columns} alone is no change, since it comes from the run itself.',
    'En ny værdi i {columns} er ikke i sig selv en ændring, da den kommer fra selve kørslen.',
  ),
  keepMissing: phrase(
    'Keys that are not delivered stay as they are.',
    'Nøgler, der ikke leveres, bliver stående uændret.',
  ),
  removeMissing: phrase(
    'Rows {scope} are removed if their key is not delivered.',
    'Rækker {scope} fjernes, hvis deres nøgle ikke leveres.',
  ),
  closeMissing: phrase(
    'Rows {scope} are closed if their key is not delivered. A key that returns gets a new version.',
    'Rækker {scope} lukkes, hvis deres nøgle ikke leveres. En nøgle, der vender tilbage, får en ny version.',
  ),
  removeFlagged: phrase(
    'A key that is delivered with {columns} true is removed.',
    'En nøgle, der leveres med {columns} sand, fjernes.',
  ),
  closeFlagged: phrase(
    'A key that is delivered with {columns} true is closed.',
    'En nøgle, der leveres med {columns} sand, lukkes.',
  ),
  numberRows: phrase(
    'Each new row gets a number in {columns}, which never changes and is never reused.',
    'Hver ny række får et nummer i {columns}, som aldrig ændres eller genbruges.',
  ),
  validFromLoad: phrase(
    'A version is valid from the time of its load, in UTC.',
    'En version gælder fra tidspunktet for indlæsningen, i UTC.',
  ),
  validFromColumn: phrase('A version is valid from its {columns}.', 'En version gælder fra sin {columns}.'),
  fixedRows: phrase(
    'The fixed rows are added where they are missing, and no delivery removes them.',
    'De faste rækker tilføjes, hvis de mangler, og ingen leverance fjerner dem.',
  ),
  removeUnlisted: phrase(
    'Rows that are not among the fixed rows are removed.',
    'Rækker, der ikke er blandt de faste rækker, fjernes.',
  ),
  closeUnlisted: phrase(
    'Rows that are not among the fixed rows are closed.',
    'Rækker, der ikke er blandt de faste rækker, lukkes.',
  ),
  warning: phrase(
    'Rows that do not meet the check "{name}" are loaded, and counted in the log.',
    'Rækker, der ikke opfylder kontrollen "{name}", indlæses og tælles i loggen.',
  ),
  allOrNothing: phrase(
    'If the load fails or refuses, the destination is left as it was.',
    'Hvis indlæsningen fejler eller afviser, står destinationen, som den var.',
  ),

  severalMatches: phrase(
    'The lookup in {table} finds several matches for a row.',
    'Opslaget i {table} finder flere match til en række.',
  ),
  brokenHierarchy: phrase(
    'A hierarchy has a cycle, or a key with several parents.',
    'Et hierarki går i ring eller har en nøgle med flere forældre.',
  ),
  nullValue: phrase('A row has no value in {columns}.', 'En række mangler en værdi i {columns}.'),
  nullValues: phrase(
    'A row has no value in one of {columns}.',
    'En række mangler en værdi i en af kolonnerne {columns}.',
  ),
  duplicateKey: phrase(
    'Several rows have the same key ({columns}), with nothing to choose between them.',
    'Flere rækker har samme nøgle ({columns}), og intet afgør, hvilken der gælder.',
  ),
  fixedKeyClash: phrase(
    'A delivered row has the key of a fixed row.',
    'En leveret række har samme nøgle som en fast række.',
  ),
  fixedRowClash: phrase('A delivered row is equal to a fixed row.', 'En leveret række er magen til en fast række.'),
  futureMark: phrase('A value of {columns} is in the future.', 'En værdi af {columns} ligger i fremtiden.'),
  backwards: phrase(
    'A row has an earlier {columns} than a stored version of its key.',
    'En række har en tidligere {columns} end en gemt version af samme nøgle.',
  ),
  check: phrase('A row does not meet the check "{name}".', 'En række opfylder ikke kontrollen "{name}".'),
  emptyDelivery: forcible(
    'The delivery is empty, and the destination has rows.',
    'Leverancen er tom, og destinationen har rækker.',
  ),
  tableLoss: forcible(
    'The destination has {minimum} rows or more, and would lose at least {percent}% of them.',
    'Destinationen har {minimum} rækker eller flere og ville miste mindst {percent} % af dem.',
  ),
  sliceLoss: forcible(
    'A slice of {columns} has {minimum} rows or more, and would lose at least {percent}% of them.',
    'Et udsnit af {columns} har {minimum} rækker eller flere og ville miste mindst {percent} % af dem.',
  ),
  monthGap: forcible(
    'A month of {columns} that would be replaced has rows and gets none.',
    'En måned i {columns}, som ville blive erstattet, har rækker og får ingen.',
  ),
  periodGap: forcible(
    'A value of {columns} that would be replaced has rows and gets none.',
    'En værdi af {columns}, som ville blive erstattet, har rækker og får ingen.',
  ),
} as const;

export type LoadPhrase = keyof typeof loadPhrases;
