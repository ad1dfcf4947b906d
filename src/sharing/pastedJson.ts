/** Spaces that JSON does not allow. */
const ODD_SPACE = /[\u00A0\u2000-\u200B\u2028\u2029\u202F\u205F\u3000\uFEFF]/;

/** Within a string such a space is the player's own, and stays. */
function dropOddSpaces(json: string): string {
  const parts: string[] = [];
  let start = 0;
  let isInString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json.charAt(index);
    if (character === '\\') index++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && character > '~' && ODD_SPACE.test(character)) {
      if (index > start) parts.push(json.slice(start, index));
      start = index + 1;
    }
  }
  return [...parts, json.slice(start)].join(' ');
}

/** Parses an object that may have been through chat or mail: in a code fence, or with no-break spaces. */
export function parsePastedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return JSON.parse(dropOddSpaces(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)));
  }
}
