export const languages = ['da', 'en'] as const;
export type Language = (typeof languages)[number];

/** One value for each language, so that a missing translation is a type error. */
export type Localized<T = string> = Readonly<Record<Language, T>>;
