import { Lightbulb } from 'lucide-react';
import type { HintView } from '../../../src-shared/palavrao/view.ts';
import { Button } from '../../kit/Button.tsx';
import { keepFocus } from '../../kit/keepFocus.ts';
import type { Draft } from '../board/useDraft.ts';
import styles from './HintStrip.module.css';
import { t } from './texts.ts';

interface Props {
  hint: HintView;
  canSwap: boolean;
  draft: Draft;
  onMore: () => void;
}

export function HintStrip({ hint, canSwap, draft, onMore }: Props) {
  const look = { size: 'small', shortcut: 'I', onMouseDown: keepFocus } as const;
  return (
    <div className={styles.strip} role="status" aria-label={t.askHint}>
      <Lightbulb aria-hidden />
      <p>
        {hint.step === 'no-play' && t.hintNoPlay(canSwap)}
        {hint.step === 'where' && t.hintWhere(hint.squares.length)}
        {hint.step === 'word' && t.hintWord(hint.spelling, hint.play.score)}
      </p>
      {hint.step === 'where' && (
        <Button {...look} onClick={onMore}>
          {t.hintMore}
        </Button>
      )}
      {hint.step === 'word' && (
        <Button {...look} onClick={() => draft.lay(hint.play.placements)}>
          {t.hintLay}
        </Button>
      )}
    </div>
  );
}
