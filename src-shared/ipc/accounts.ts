import * as z from 'zod/mini';
import type { PersonalData, PersonalFaults } from '../core/personal-data.ts';
import { channel, id, nothing } from './channel.ts';

export interface Profile {
  readonly id: string;
  readonly username: string;
  readonly displayName: string;
  readonly hasPassword: boolean;
  readonly loggedIn: boolean;
  /** Logs in by itself when the app starts. */
  readonly remembered: boolean;
}

export interface Admission {
  readonly profile: Profile;
  /** A new recovery code. It is never shown again. */
  readonly recoveryCode: string | null;
}

export type AccountRefusal =
  | { readonly code: 'personal-data'; readonly faults: PersonalFaults }
  | { readonly code: 'username-length' | 'password-length'; readonly min: number; readonly max: number }
  | { readonly code: 'display-name-length'; readonly max: number }
  | { readonly code: 'username-characters' | 'username-taken' | 'display-name-characters' }
  /** `seconds`: how long the next try must wait. */
  | { readonly code: 'wrong-password' | 'wrong-code'; readonly seconds?: number }
  | { readonly code: 'too-many-tries'; readonly seconds: number }
  | { readonly code: 'no-such-profile' | 'no-password' | 'not-logged-in' };

/** Whatever a field may hold: the handlers judge it, so that a refusal can name its cause. */
const typed = z.string().check(z.maxLength(10_000));
/** Null: no password. */
const newPassword = z.nullable(typed);
const remember = z.boolean();
const personal = z.strictObject({
  fullName: typed,
  birthDate: typed,
  cpf: typed,
  phone: typed,
  email: typed,
});

export const accountChannels = {
  /** By display name. */
  'accounts:list': channel<readonly Profile[]>()(nothing),
  /** Whether the system has a secret service in which to keep a login. */
  'accounts:can-remember': channel<boolean>()(nothing),
  'accounts:sign-up': channel<Admission, AccountRefusal>()(
    z.strictObject({
      username: typed,
      displayName: typed,
      password: newPassword,
      remember,
      personal: z.optional(personal),
    }),
  ),
  'accounts:log-in': channel<Admission, AccountRefusal>()(
    z.strictObject({ username: typed, password: typed, remember }),
  ),
  /** Spends the recovery code, and logs in. */
  'accounts:reset-password': channel<Admission, AccountRefusal>()(
    z.strictObject({ username: typed, recoveryCode: typed, password: typed, remember }),
  ),
  'accounts:change-password': channel<Admission, AccountRefusal>()(
    z.strictObject({ id, current: typed, password: newPassword }),
  ),
  /** The only channel that gives personal data, and only for a profile that is logged in. */
  'accounts:personal-data': channel<PersonalData, AccountRefusal>()(z.strictObject({ id })),
  'accounts:edit': channel<Profile, AccountRefusal>()(z.strictObject({ id, displayName: typed, personal })),
  'accounts:delete': channel<null, AccountRefusal>()(z.strictObject({ id, password: typed })),
  'accounts:log-out': channel<Profile, AccountRefusal>()(z.strictObject({ id })),
};
