import { formatBirthDate, readBirthDate } from './birth-date.ts';
import { formatCpf, readCpf } from './cpf.ts';
import { readEmail } from './email.ts';
import { formatPhone, readPhone } from './phone.ts';

export const PERSONAL_FIELDS = ['fullName', 'birthDate', 'cpf', 'phone', 'email'] as const;
export type PersonalField = (typeof PERSONAL_FIELDS)[number];

/** A field that was not given is empty. */
export type PersonalData = Record<PersonalField, string>;
export type PersonalFault = 'invalid' | 'future' | 'permanent';
export type PersonalFaults = Partial<Record<PersonalField, PersonalFault>>;

export const NO_PERSONAL_DATA: Readonly<PersonalData> = {
  fullName: '',
  birthDate: '',
  cpf: '',
  phone: '',
  email: '',
};
export const FULL_NAME_LIMIT = 100;

/** Once saved, it can be neither changed nor emptied. */
export const isPermanent = (field: PersonalField) => field === 'birthDate' || field === 'cpf';

function readFullName(typed: string): string | null {
  const name = typed.replace(/\s+/g, ' ');
  return name.length <= FULL_NAME_LIMIT && /\p{L}/u.test(name) && !/[\p{Cc}\p{Cs}]/u.test(name) ? name : null;
}

const READERS: Record<PersonalField, (typed: string, today: string) => string | null> = {
  fullName: readFullName,
  birthDate: readBirthDate,
  cpf: readCpf,
  phone: readPhone,
  email: readEmail,
};

export function formatPersonalData({ fullName, birthDate, cpf, phone, email }: PersonalData): PersonalData {
  return {
    fullName,
    birthDate: formatBirthDate(birthDate),
    cpf: formatCpf(cpf),
    phone: formatPhone(phone),
    email,
  };
}

/** The right fields as they are stored, and what is wrong with each of the others, which stay as `saved`. */
export function readPersonalData(typed: PersonalData, today: string, saved: PersonalData = NO_PERSONAL_DATA) {
  const data = { ...saved };
  const faults: PersonalFaults = {};
  for (const field of PERSONAL_FIELDS) {
    // Text copied from a chat or a contact card often carries invisible marks.
    const text = typed[field]
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .normalize()
      .trim();
    const value = text && READERS[field](text, today);
    if (value === saved[field]) continue;
    if (isPermanent(field) && saved[field]) faults[field] = 'permanent';
    else if (value === null) faults[field] = 'invalid';
    else if (field === 'birthDate' && value > today) faults[field] = 'future';
    else data[field] = value;
  }
  return { data, faults, right: Object.keys(faults).length === 0 };
}
