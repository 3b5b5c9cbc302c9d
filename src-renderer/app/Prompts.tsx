import { lazy, useDeferredValue } from 'react';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { closePrompt, usePrompt } from './prompt.ts';
import { t } from './texts.ts';

const LoginDialog = lazy(async () => ({
  default: (await import('../accounts/LoginDialog.tsx')).LoginDialog,
}));

export function Prompts() {
  const prompt = useDeferredValue(usePrompt());
  if (!prompt) return null;
  if (prompt.kind === 'login') {
    return (
      <LoginDialog
        key={prompt.username}
        username={prompt.username}
        onDone={prompt.onDone}
        onCancel={closePrompt}
      />
    );
  }
  return (
    <Dialog
      title={prompt.title}
      onClose={closePrompt}
      actions={
        <Button variant="primary" onClick={closePrompt}>
          {t.understood}
        </Button>
      }
    >
      {prompt.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Dialog>
  );
}
