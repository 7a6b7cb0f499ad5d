// A row's part in a fit; an unlabelled row has 0. The kernel compiles this file too.

export const ROLE_TRAIN = 1;
export const ROLE_TEST = 2;
