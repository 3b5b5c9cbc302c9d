function checkDigit(digits: string): number {
  let sum = 0;
  for (let index = 0; index < digits.length; index++)
    sum += Number(digits[index]) * (digits.length + 1 - index);
  return ((sum * 10) % 11) % 10;
}

/** The eleven digits, or null if they are not a CPF. */
export function readCpf(typed: string): string | null {
  const digits = typed.replace(/[\s./\p{Dash}]/gu, '');
  // Eleven equal digits pass the check, but are never issued.
  if (!/^\d{11}$/.test(digits) || /^(\d)\1+$/.test(digits)) return null;
  const check = `${checkDigit(digits.slice(0, 9))}${checkDigit(digits.slice(0, 10))}`;
  return digits.endsWith(check) ? digits : null;
}

export const formatCpf = (digits: string) => digits.replace(/^(...)(...)(...)/, '$1.$2.$3-');
