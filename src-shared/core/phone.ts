const AREA = '1[1-9]|2[12478]|3[1-578]|4[1-9]|5[1345]|6[1-9]|7[134579]|8[1-9]|9[1-9]';
const LINE = String.raw`9\d{8}|[2-9]\d{7}`;
// Before the area code may come the country's, then a 0, alone or with a carrier's two digits (or "xx").
const NATIONAL = new RegExp(String.raw`^(?:(?:\+|00)?55)?(?:0(?:[1-9]\d|xx)?)?(${AREA})(${LINE})$`, 'i');
const LOCAL = new RegExp(`^(?:${LINE})$`);
const FOREIGN = /^\+(?!55)[1-9]\d{7,14}$/;

/** As +5511987654321; only the digits for a number with no area code; null if it is not a phone. */
export function readPhone(typed: string): string | null {
  const plain = typed.replace(/[\s()./\p{Dash}]/gu, '');
  const national = NATIONAL.exec(plain);
  if (national) return `+55${national[1]}${national[2]}`;
  // With brackets there is an area code, and what looks like a local number lacks digits.
  return FOREIGN.test(plain) || (LOCAL.test(plain) && !typed.includes('(')) ? plain : null;
}

export const formatPhone = (phone: string) =>
  phone.replace(/^\+55(\d\d)(\d+)(\d{4})$/, '($1) $2-$3').replace(/^(\d+)(\d{4})$/, '$1-$2');
