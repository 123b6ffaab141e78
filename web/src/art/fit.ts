const LINE_HEIGHT = 1.2;
const SQUARE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/u;

/** A little more than the letter's width in bold type, in ems. */
function letterWidth(letter: string): number {
  if (/\p{Mn}/u.test(letter)) return 0;
  if (SQUARE.test(letter)) return 1.05;
  if (/[ijl.,'!]/.test(letter)) return 0.34;
  if (/[frt]/.test(letter)) return 0.47;
  if (/[mwMWжмфшщыю]/.test(letter)) return 0.95;
  return /[a-z\d]/.test(letter) ? 0.61 : 0.76;
}

const widthOf = (text: string) => [...text].reduce((sum, letter) => sum + letterWidth(letter), 0);

/**
 * The largest type size, up to `largest`, at which `text` fits a box, all in one unit.
 * It is worked out rather than measured, so that a card is right in its first frame.
 * Words are kept whole unless that would make the type tiny.
 */
export function fitText(text: string, width: number, height: number, largest: number): number {
  const words = text.split(/\s+/).map((word) => ({
    width: widthOf(word),
    breaks: SQUARE.test(word) && word.length > 4,
  }));
  const fits = (size: number) => {
    const room = width / size;
    let lines = 1;
    let used = 0;
    for (const word of words) {
      if (word.width > room && !word.breaks && size > largest / 4) return false;
      if (used > 0 && used + word.width > room) [lines, used] = [lines + 1, 0];
      for (used += word.width; used > room; used -= Math.max(room - 1, 1)) lines++;
      used += 0.3;
    }
    return lines * size * LINE_HEIGHT <= height;
  };
  let size = largest;
  while (size > largest / 20 && !fits(size)) size *= 0.95;
  return size;
}
