import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCpf } from './cpf.ts';
import { formatPersonalData, NO_PERSONAL_DATA, readPersonalData } from './personal-data.ts';

const TODAY = '2026-06-15';
const SEED = { seed: 7 };

function read(field, typed) {
  const { data, faults } = readPersonalData({ ...NO_PERSONAL_DATA, [field]: typed }, TODAY);
  return faults[field] ?? data[field];
}

const EXAMPLES = {
  cpf: {
    '52998224725': ['529.982.247-25', '52998224725', ' 529 982 247 25 ', '529982247/25', '529.982.247–25'],
    invalid: [
      '529.982.247-24',
      '111.111.111-11',
      '00000000000',
      '5299822472',
      '529982247250',
      'a52998224725',
    ],
  },
  phone: {
    '+5511987654321': [
      '(11) 98765-4321',
      '11987654321',
      '+55 11 9 8765-4321',
      '5511987654321',
      '011 98765.4321',
      '0 21 11 98765-4321',
      '(0xx11) 98765-4321',
      '+55 (011) 987654321',
      '\u202A+55 11 98765‑4321\u202C',
    ],
    '+555532221234': ['(55) 3222-1234', '55 55 3222 1234', '055 3222-1234'],
    '+5555991234567': ['55991234567'],
    '987654321': ['98765-4321'],
    '32221234': ['3222-1234'],
    '+351912345678': ['+351 912 345 678'],
    invalid: [
      '123',
      '(20) 98765-4321',
      '(11) 88765-4321',
      '(91) 9876-543',
      '+55 98765-4321',
      '11 98765-43210',
      'não',
    ],
  },
  birthDate: {
    '1990-03-05': [
      '5/3/1990',
      '05031990',
      '05.03.90',
      '050390',
      '1990-03-05',
      '19900305',
      '5-3-90',
      '5 de Março de 1990',
      '05/mar/90',
    ],
    '1990-05-19': ['19051990'],
    '1985-12-01': ['1º de dezembro de 1985'],
    '2000-02-29': ['29/2/00'],
    '2026-06-15': ['15/06/2026', '15/6/26'],
    '1926-06-16': ['16/6/26'],
    future: ['16/06/2026', '2090-01-01'],
    invalid: [
      '29/02/1900',
      '31/04/1990',
      '0/1/1990',
      '3/13/1990',
      '1/1/1899',
      '5/3/199',
      '5/3',
      '5 abc 1990',
    ],
  },
  email: {
    'Ana.Lima+jogo@example.com': [' Ana.Lima+jogo@EXAMPLE.com '],
    invalid: [
      'ana',
      'ana@example',
      'ana@@example.com',
      'a na@example.com',
      'ana.@example.com',
      'ana@example..com',
      'ana@example,com',
    ],
  },
  fullName: {
    "Maria D'Ávila": ["  Maria \n D'A\u0301vila"],
    '': ['  '],
    invalid: ['123', 'A\0na', 'a'.repeat(101)],
  },
};

for (const [field, examples] of Object.entries(EXAMPLES)) {
  const rows = Object.entries(examples).flatMap(([value, spellings]) =>
    spellings.map((typed) => [typed, value]),
  );
  test.each(rows)(`${field} %j reads as %j`, (typed, value) => expect(read(field, typed)).toBe(value));
}

test('nine digits have exactly one pair of check digits', () => {
  const pairs = Array.from({ length: 100 }, (_, pair) => String(pair).padStart(2, '0'));
  const bases = fc.stringMatching(/^\d{9}$/).filter((base) => new Set(base).size > 1);
  fc.assert(
    fc.property(bases, (base) => {
      expect(pairs.filter((pair) => readCpf(base + pair))).toHaveLength(1);
    }),
    SEED,
  );
});

test('every past day is read with any separator, and as it is shown', () => {
  const days = fc.date({ min: new Date('1900-01-01'), max: new Date(TODAY), noInvalidDate: true });
  fc.assert(
    fc.property(days, fc.constantFrom('', '/', '.', '-', ' '), (date, separator) => {
      const birthDate = date.toISOString().slice(0, 10);
      const shown = formatPersonalData({ ...NO_PERSONAL_DATA, birthDate }).birthDate;
      expect(read('birthDate', shown.replaceAll('/', separator))).toBe(birthDate);
      expect(read('birthDate', birthDate)).toBe(birthDate);
    }),
    SEED,
  );
});

test('no prefix changes a phone, and it is read as it is shown', () => {
  const numbers = fc.stringMatching(/^(11|21|55|61|99)(9\d{8}|[2-5]\d{7})$/);
  fc.assert(
    fc.property(numbers, fc.constantFrom('', '0', '55', '+55 ', '0055', '015 '), (number, prefix) => {
      const phone = `+55${number}`;
      expect(read('phone', prefix + number)).toBe(phone);
      expect(read('phone', formatPersonalData({ ...NO_PERSONAL_DATA, phone }).phone)).toBe(phone);
    }),
    SEED,
  );
});
