import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useNotices } from './notices.ts';
import styles from './Toasts.module.css';

const ICONS = { info: Info, good: CircleCheck, bad: CircleAlert };

export function Toasts() {
  const notices = useNotices();
  const region = useRef<HTMLDivElement>(null);
  const newest = notices.at(-1)?.id;
  useEffect(() => {
    // The top layer stacks in order of showing: showing again lifts the toasts over an open dialog.
    if (document.querySelector('dialog[open]')) region.current?.togglePopover(false);
    region.current?.togglePopover(true);
  }, [newest]);
  return (
    <div ref={region} className={styles.region} popover="manual" aria-live="polite" data-testid="notices">
      {notices.map(({ id, text, tone }) => {
        const Icon = ICONS[tone];
        return (
          <p key={id} className={styles.toast} data-tone={tone}>
            <Icon aria-hidden />
            {text}
          </p>
        );
      })}
    </div>
  );
}
