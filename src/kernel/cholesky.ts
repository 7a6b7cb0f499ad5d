// Cholesky factors in float32. A matrix is (size, size rounded up to 4), and only its lower triangle counts.
import { combine, dot } from './algebra';
import { clear } from './arena';
import { roundUp } from './batch';

/** Writes L, where L Lᵀ = scale × matrix + diag(shifts). Returns false if that is not positive definite. */
export function factorize(factor: usize, matrix: usize, scale: f32, shifts: usize, size: usize): bool {
  const rowBytes = roundUp(size, 4) * 4;
  for (let i: usize = 0; i < size; i++) {
    const row = factor + i * rowBytes;
    clear(row, rowBytes); // Zeros to the right let each product run to the end of a vector.
    for (let j: usize = 0; j <= i; j++) {
      const above = factor + j * rowBytes;
      const rest = scale * load<f32>(matrix + i * rowBytes + j * 4) - dot(row, above, roundUp(j, 4) * 4);
      if (j < i) {
        store<f32>(row + j * 4, <f32>rest / load<f32>(above + j * 4));
        continue;
      }
      const square = rest + load<f32>(shifts + i * 4);
      if (!(square > 0)) return false;
      store<f32>(row + i * 4, <f32>sqrt(square));
    }
  }
  return true;
}

/** Replaces v by (L Lᵀ)⁻¹ v. */
export function solveFactored(factor: usize, v: usize, size: usize): void {
  const rowBytes = roundUp(size, 4) * 4;
  for (let i: usize = 0; i < size; i++) {
    const row = factor + i * rowBytes;
    const value = load<f32>(v + i * 4);
    store<f32>(v + i * 4, 0);
    store<f32>(v + i * 4, <f32>(value - dot(row, v, roundUp(i, 4) * 4)) / load<f32>(row + i * 4));
  }
  for (let i = size; i-- > 0;) {
    const row = factor + i * rowBytes;
    const value = load<f32>(v + i * 4) / load<f32>(row + i * 4);
    combine(v, 1, v, -value, row, roundUp(i, 4) * 4);
    store<f32>(v + i * 4, value);
  }
}
