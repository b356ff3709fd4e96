const list = (text: string): string[] => text.trim().split(/\s+/);

/**
 * The words that headers are made of, without accents. Besides Danish and English they cover the commonest ones of
 * Norwegian, Swedish, German, Dutch, French, Spanish, Portuguese, Italian, Polish and Russian.
 */
export const headerWords = {
  source: list(`source src from input origin legacy kilde fra kall kalla quell quelle bron origine origen origem fuente
    fonte sorgente zrodło zrodłowa источник источника исходная исходное`),
  destination: list(`target tgt trg destination dest dst to output mal til ziel doel cible destino destinazione cel
    docelowa приемник приемника цель целевая целевое`),
  type: list('type datatype dtype ftype typ datentyp tipo тип'),
  length: list(`length len flen size precision længde lengde lange lengte longueur taille longitud tamanho длина
    размер`),
  scale: list('scale decimals decimaler'),
  description: list(`description desc definition beskrivelse beskrivning beschreibung omschrijving descripcion descricao
    descrizione opis описание`),
  note: list(`comment note remark kommentar kommentarer bemærkning bemærkninger noter merknad bemerkung opmerking
    commentaire comentario nota observaciones комментарии комментарий примечание`),
  key: list('key pk nøgle nøkkel nyckel schlussel sleutel cle clave llave chave klucz ключ'),
  nullable: list('nullable nullability null'),
  required: list('required mandatory pakrævet obligatorisk pflicht obligatoire obligatorio'),
  sensitive: list('sensitive pii gdpr confidential følsom personfølsom'),
  condition:
    list(`filter where join condition criteria default scd history historik betingelse standardværdi bedingung filtre filtro jointure
    фильтр условие умолчанию`),
  rule: list(`rule logic transformation transform transformations derivation calculation formula expression conversion
    regel regler logik udtryk formel beregning transformatie regle regla regra regola transformacion transformacao
    trasformazione logica transformacja reguła трансформация преобразование правило логика алгоритм`),
  column:
    list(`column col field fname attribute element kolonne felt attribut kolumn falt spalte feld kolom veld colonne
    champ columna campo coluna colonna atributo kolumna pole поле поля столбец колонка атрибут`),
  table: list(`table tbl entity file view object dataset endpoint tabel tabell fil tabelle datei bestand fichier tabla
    archivo tabela tabella таблица таблицы фаил`),
  schema: list('schema skema esquema schemat схема'),
  layer: list('layer system database db zone lag schicht laag couche capa camada sistema слои система'),
  load: list('load indlæsning indlæsnings lade carga chargement'),
  name: list('name navn namn naam nom nombre nome nazwa имя название наименование'),
  /** These change nothing in what a header means. */
  filler:
    list(`data business mapping etl sql physical technical primary allow is value used if any side application the of
    in forretning primær de del la do da du по данных значение`),
} as const;

export type HeaderWord = keyof typeof headerWords;

/** Ways to say that a value is copied as it is, compared by their letters and digits alone. */
export const directPhrases = `direct, direct move, direct map, direct mapping, direct copy, direct load, direct pull,
  straight move, straight copy, straight pull, straight map, copy, copy as is, as is, move, one to one, 1 to 1, pass through,
  no transformation, no change, unchanged, same as source, direkte, direkte overførsel, overføres direkte, uændret, direkt,
  directe, directo, directa, copia directa, sin transformacion, sem transformacao, direto, diretto, прямое копирование,
  без изменении, без преобразовании`.split(/,\s+/);

/** Lower case and without accents, so that a header is recognised however carefully it was typed. */
export function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
