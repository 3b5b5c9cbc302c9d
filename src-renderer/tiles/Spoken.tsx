import { onBoard } from '../../src-shared/core/grid.ts';
import { pendingTiles, type Hand, type Piece, type Rules } from './hand.ts';
import { t } from './texts.ts';
import styles from './tiles.module.css';

interface Props {
  readonly hand: Hand;
  readonly rules: Rules;
  readonly isShown: (piece: Piece) => boolean;
}

/** What the canvas shows of the hand, for screen readers and for tests. */
export function Spoken({ hand: { pieces, cursor }, rules, isShown }: Props) {
  return (
    <div className={styles.spoken}>
      <ul aria-label={t.rack} data-rack>
        {pieces.map(
          (piece, slot) =>
            !piece.square && (
              <li key={piece.id} data-tile={piece.tile} data-slot={slot} data-shown={isShown(piece)}>
                {piece.letter ?? t.joker}
              </li>
            ),
        )}
      </ul>
      <ul aria-label={t.pending} aria-live="polite" data-pending>
        {pendingTiles(pieces, rules).map((tile) => (
          <li key={`${tile.row}/${tile.col}`}>
            {t.onSquare(tile.joker ? t.jokerAs(tile.letter) : tile.letter, tile)}
          </li>
        ))}
      </ul>
      <p aria-live="polite" data-cursor>
        {cursor && onBoard(cursor, rules.size) && t.cursor(cursor)}
      </p>
    </div>
  );
}
