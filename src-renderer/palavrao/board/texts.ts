export const t = {
  times: (multiplier: number) => `${multiplier}×`,
  word: 'PALAVRA',
  letter: 'LETRA',
  bonus: (points: number) => `+${points}`,
  jokerTitle: 'Qual é a letra do curinga?',
  jokerHint: 'Clique ou digite. O curinga não vale pontos.',
  jokerField: 'Letra do curinga',
  cancel: 'Cancelar',
};
