const ATOM = String.raw`[\p{L}\p{N}!#$%&'*+/=?^_{|}~-]+`;
const LABEL = String.raw`[\p{L}\p{N}]+(?:-+[\p{L}\p{N}]+)*`;
const ADDRESS = new RegExp(String.raw`^${ATOM}(?:\.${ATOM})*@(?:${LABEL}\.)+\p{L}{2,}$`, 'u');
const LONGEST = 254;

/** The address with its domain in lower case, or null if it is not one. */
export function readEmail(typed: string): string | null {
  const address = typed.trim();
  if (address.length > LONGEST || !ADDRESS.test(address)) return null;
  return address.replace(/@.*/, (domain) => domain.toLowerCase());
}
