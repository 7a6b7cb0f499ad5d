// Eigenvalues and eigenvectors of a small symmetric matrix.
import { EigenvalueDecomposition } from 'ml-matrix';

/** Largest eigenvalue first. The vectors have length 1. */
export function symmetricEigen(matrix: number[][]): { value: number; vector: number[] }[] {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(matrix, {
    assumeSymmetric: true,
  });
  return realEigenvalues
    .map((value, i) => ({ value, vector: eigenvectorMatrix.getColumn(i) }))
    .sort((a, b) => b.value - a.value);
}
