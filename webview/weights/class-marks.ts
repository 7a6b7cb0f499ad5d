// A colour and a shape for each class. The lists' lengths share no factor, so 42 classes differ in one or both.
import { theme } from '../charts/theme';

const SHAPES = [
  { pointStyle: 'circle', rotation: 0, glyph: '●' },
  { pointStyle: 'triangle', rotation: 0, glyph: '▲' },
  { pointStyle: 'rect', rotation: 0, glyph: '■' },
  { pointStyle: 'rectRot', rotation: 0, glyph: '◆' },
  { pointStyle: 'crossRot', rotation: 0, glyph: '✕' },
  { pointStyle: 'triangle', rotation: 180, glyph: '▼' },
  { pointStyle: 'cross', rotation: 0, glyph: '+' },
] as const;

export function markOf(classIndex: number) {
  const { palette } = theme.value;
  return { colour: palette[classIndex % palette.length], ...SHAPES[classIndex % SHAPES.length] };
}
