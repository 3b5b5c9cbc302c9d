import { useId, useState } from 'react';
import type { Result } from '../../src-shared/core/result.ts';
import type { AccountRefusal } from '../../src-shared/ipc/accounts.ts';
import type { Fault } from '../../src-shared/ipc/channel.ts';
import { notify } from '../kit/notices.ts';
import { t } from './texts.ts';

const BLANK = { username: '', displayName: '', current: '', password: '', repeated: '', recoveryCode: '' };
type FieldName = keyof typeof BLANK;

const FIELD_AT_FAULT: Record<AccountRefusal['code'], FieldName | null> = {
  'username-length': 'username',
  'username-characters': 'username',
  'username-taken': 'username',
  'no-such-profile': 'username',
  'no-password': 'username',
  'display-name-length': 'displayName',
  'display-name-characters': 'displayName',
  'password-length': 'password',
  'wrong-password': 'current',
  'wrong-code': 'recoveryCode',
  'not-logged-in': null,
};

export type AccountForm = ReturnType<typeof useAccountForm>;

/** What was typed, and main's refusal beside the field that it is about. */
export function useAccountForm(initial: Partial<typeof BLANK> = {}) {
  const id = useId();
  const [values, setValues] = useState({ ...BLANK, ...initial });
  const [error, setError] = useState<{ name: FieldName; text: string } | null>(null);
  const [busy, setBusy] = useState(false);

  function set(changes: Partial<typeof BLANK>): void {
    setValues((last) => ({ ...last, ...changes }));
    setError(null);
  }

  function blame(name: FieldName | null, text: string): void {
    const input = name && document.getElementById(id)?.querySelector<HTMLElement>(`[name="${name}"]`);
    if (!name || !input) return notify(text, 'bad');
    setError({ name, text });
    input.focus();
  }

  return {
    /** For the element that holds the fields. */
    id,
    values,
    busy,
    set,
    field: (name: FieldName) => ({
      name,
      value: values[name],
      error: error?.name === name ? error.text : null,
      maxLength: 1000,
      onChange: (value: string) => set({ [name]: value }),
    }),

    /** Says so beside the second one when they do not. */
    passwordsAgree(): boolean {
      const agree = values.password.normalize() === values.repeated.normalize();
      if (!agree) blame('repeated', t.passwordsDiffer);
      return agree;
    },

    submit<Value>(
      send: () => Promise<Result<Value, AccountRefusal | Fault>>,
      done: (value: Value) => void,
    ): void {
      if (busy) return;
      setBusy(true);
      setError(null);
      void send().then((reply) => {
        setBusy(false);
        if (reply.ok) done(reply.value);
        else if (reply.refusal.code !== 'fault')
          blame(FIELD_AT_FAULT[reply.refusal.code], t.refusal(reply.refusal));
      });
    },
  };
}
