import { ArrowLeftRight, CircleAlert } from 'lucide-react';
import { useState } from 'react';
import { JOKER, type Rack } from '../../../src-shared/palavrao/types.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { RackTiles } from './RackTiles.tsx';
import styles from './SwapDialog.module.css';
import { t } from './texts.ts';

interface Props {
  rack: Rack;
  bagCount: number;
  faceDown: boolean;
  onSwap: (tiles: string[]) => void;
  onClose: () => void;
}

export function SwapDialog({ rack, bagCount, faceDown, onSwap, onClose }: Props) {
  const [picked, setPicked] = useState<readonly number[]>([]);
  const tooMany = bagCount === 0 || picked.length > bagCount;
  const toggle = (index: number) =>
    setPicked(picked.includes(index) ? picked.filter((other) => other !== index) : [...picked, index]);
  return (
    <Dialog
      title={t.swapTitle}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t.cancel}</Button>
          <Button
            variant="primary"
            icon={ArrowLeftRight}
            disabled={tooMany || picked.length === 0}
            onClick={() => onSwap(rack.filter((_, index) => picked.includes(index)))}
          >
            {t.swapConfirm(picked.length)}
          </Button>
        </>
      }
    >
      <p>{t.swapHint}</p>
      {/* The focus starts on the rack, not on a tile, which it would turn face up. */}
      <div className={styles.rack} data-face-down={faceDown} tabIndex={-1} data-autofocus>
        {rack.map((tile, index) => (
          <button
            key={index}
            type="button"
            className={styles.tile}
            aria-label={tile === JOKER ? t.joker : tile}
            aria-pressed={picked.includes(index)}
            onClick={() => toggle(index)}
          >
            <RackTiles rack={[tile]} size={2.85} />
          </button>
        ))}
      </div>
      <p className={styles.note} role="status" data-refused={tooMany}>
        {tooMany && <CircleAlert aria-hidden />}
        {tooMany ? t.bagTooSmall(bagCount) : t.swapNote(bagCount, faceDown)}
      </p>
    </Dialog>
  );
}
