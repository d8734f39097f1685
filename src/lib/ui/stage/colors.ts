const BUTTON_COLORS = [
  '#ff7ab8',
  '#4da3ff',
  '#55d6a0',
  '#ffb020',
  '#c79bff',
  '#5fdde5',
  '#ff8a65',
  '#d4e157',
];

/** The colour of a character's `buttons[index]`, wherever inputs are shown. */
export const buttonColor = (index: number): string => BUTTON_COLORS[index];
