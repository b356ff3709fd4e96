type Rgb = readonly number[];

/** The backgrounds of site.css on which the accent is hardest to read. */
const hardestBackground = { light: [238, 240, 243], dark: [44, 50, 59] };
const leastContrast = 5;

/** Relative luminance, as WCAG defines it. */
function luminance(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour.map((channel) => {
    const value = channel / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a: Rgb, b: Rgb): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function readable(colour: Rgb, background: Rgb, shift: (channel: number, share: number) => number): string {
  let mixed = colour;
  for (let share = 0.02; contrast(mixed, background) < leastContrast; share += 0.02) {
    mixed = colour.map((channel) => Math.round(shift(channel, share)));
  }
  return `rgb(${mixed.join(' ')})`;
}

/** The team's colour, and shades of it that can be read as text in each mode. */
export function accentCss(hex: string): string {
  const colour = [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
  const light = readable(colour, hardestBackground.light, (channel, share) => channel * (1 - share));
  // Mixing in white alone would turn it grey.
  const dark = readable(colour, hardestBackground.dark, (channel, share) =>
    Math.min(255, channel + share * (channel + 150)),
  );
  return `:root {\n  --brand: ${hex};\n  --accent-light: ${light};\n  --accent-dark: ${dark};\n}\n`;
}
