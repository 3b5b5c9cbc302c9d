import { useState } from 'react';
import type { Admission, Profile } from '../../src-shared/ipc/accounts.ts';
import { ask } from '../kit/bridge.ts';
import { Field } from '../kit/Field.tsx';
import { notify } from '../kit/notices.ts';
import { Switch } from '../kit/Switch.tsx';
import { FormDialog, NewPasswordFields } from './FormDialog.tsx';
import { RecoveryCodeDialog } from './RecoveryCodeDialog.tsx';
import { t } from './texts.ts';
import { useAccountForm } from './useAccountForm.ts';

interface EditProps {
  /** As it was when the dialog opened. */
  profile: Profile;
  onClose: () => void;
}

export function RenameDialog({ profile, onClose }: EditProps) {
  const form = useAccountForm({ displayName: profile.displayName });
  const send = () => ask('accounts:rename', { id: profile.id, displayName: form.values.displayName });
  return (
    <FormDialog
      title={t.rename}
      form={form}
      submitLabel={t.save}
      onSubmit={() => form.submit(send, onClose)}
      onCancel={onClose}
    >
      <Field label={t.displayName} hint={t.displayNameHint} autoFocus {...form.field('displayName')} />
    </FormDialog>
  );
}

export function PasswordDialog({ profile, onClose }: EditProps) {
  const { id, displayName, hasPassword } = profile;
  const form = useAccountForm();
  const [protect, setProtect] = useState(true);
  const [code, setCode] = useState<string>();

  function changed({ recoveryCode }: Admission): void {
    if (recoveryCode) return setCode(recoveryCode);
    notify(t.passwordRemoved, 'good');
    onClose();
  }

  function change(): void {
    if (protect && !form.passwordsAgree()) return;
    const { current, password } = form.values;
    form.submit(
      () => ask('accounts:change-password', { id, current, password: protect ? password : null }),
      changed,
    );
  }

  if (code)
    return <RecoveryCodeDialog name={displayName} code={code} replaces={hasPassword} onDone={onClose} />;
  return (
    <FormDialog
      wide
      title={hasPassword ? t.changePassword : t.addPassword}
      form={form}
      submitLabel={t.save}
      onSubmit={change}
      onCancel={onClose}
    >
      {hasPassword && (
        <>
          <Field label={t.currentPassword} type="password" {...form.field('current')} />
          <Switch label={t.protect} hint={t.protectHint} checked={protect} onChange={setProtect} />
        </>
      )}
      {protect && <NewPasswordFields form={form} label={t.newPassword} />}
    </FormDialog>
  );
}
