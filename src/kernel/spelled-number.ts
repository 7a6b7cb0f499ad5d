// Reads numbers as people and spreadsheets spell them.
import {
  APOSTROPHE,
  CLOSE,
  COMMA,
  isDigit,
  isLetter,
  MINUS,
  OPEN,
  PERCENT,
  PLUS,
  POINT,
  ZERO,
} from './ascii';
import { SAW_LEADING_ZERO, SAW_NON_INTEGER } from './codes';
import {
  at,
  begin,
  finish,
  moveTo,
  note,
  peek,
  skipSpaces,
  take,
  takeDigit,
  takeSpace,
  takeWord,
} from './cursor';

const CURRENCIES =
  '$ € £ ¥ ￥ ₹ ₩ ₽ ₺ ₪ ₫ ₱ ฿ r$ us$ ca$ a$ c$ usd eur gbp chf jpy cny inr cad aud kr. kr zł kč 円 元 원';

export const POWERS_OF_TEN = memory.data<f64>([
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
  1e20, 1e21, 1e22,
]);

/** The number being read is mantissa × 10^exponent. Digits past the eighteenth only move the exponent. */
let mantissa: i64 = 0;
let exponent = 0;

/** Any spelling: long, padded, quoted, grouped, with an exponent, a currency, a percent sign or brackets. */
export function readSpelledNumber(start: usize, end: usize, mark: u32): f64 {
  begin(start, end);
  mantissa = 0;
  exponent = 0;
  let sign = 1;
  let bracketed = false;
  if (!isDigit(peek())) {
    if (finish()) return NaN;
    bracketed = take(OPEN);
    sign = takeSign();
    if (!isDigit(peek()) && takeWord(CURRENCIES) >= 0) {
      skipSpaces();
      bracketed = bracketed || take(OPEN);
      if (sign > 0) sign = takeSign();
      if (sign < 0 && !bracketed && !isDigit(peek()) && finish()) return accountingZero();
    }
  }

  const first = at;
  const leadingZero = peek() == ZERO;
  const wholeCount = takeDigits();
  const wholeEnd = at;
  if (wholeCount > 0 && wholeCount <= 3 && !leadingZero && !takeGroups(mark)) return NaN;
  const fractionCount = take(mark) ? takeDigits() : 0;
  if (wholeCount + fractionCount == 0) return NaN;
  exponent -= fractionCount;
  if ((peek() | 32) == E && !isLetter(peek(1)) && !takeExponent()) return NaN;

  const plain = at == wholeEnd && finish() && !bracketed;
  if (!finish()) {
    if (take(PERCENT)) exponent -= 2;
    else if (takeWord(CURRENCIES) < 0 && sign > 0 && take(MINUS)) sign = -1;
  }
  if ((bracketed && !take(CLOSE)) || !finish()) return NaN;

  const value = scaled(<f64>mantissa, exponent);
  if (!isFinite(value)) return NaN;
  note(plain ? (leadingZero && wholeEnd - first > 1 ? SAW_LEADING_ZERO : 0) : SAW_NON_INTEGER);
  return sign < 0 || bracketed ? -value : value;
}

const E: u32 = 101;

/** Accounts write no money as "$ -". */
function accountingZero(): f64 {
  note(SAW_NON_INTEGER);
  return 0;
}

function takeSign(): i32 {
  if (take(MINUS) || (peek() == 0xe2 && takeWord('− –') >= 0)) return -1;
  take(PLUS);
  return 1;
}

function takeDigits(): i32 {
  const first = at;
  for (let digit = inline.always(takeDigit()); digit >= 0; digit = inline.always(takeDigit())) {
    if (mantissa < 100_000_000_000_000_000) mantissa = mantissa * 10 + digit;
    else exponent++;
  }
  return <i32>(at - first);
}

/** Takes groups of thousands. The last has three digits; the others may have two, as in India. */
function takeGroups(mark: u32): bool {
  let groupLength = 3;
  while (peek() != mark) {
    const before = at;
    const parted =
      take(mark == POINT ? COMMA : POINT) ||
      take(APOSTROPHE) ||
      takeSpace() ||
      (peek() == 0xe2 && takeWord('’') >= 0);
    if (!parted || !isDigit(peek())) {
      moveTo(before);
      break;
    }
    groupLength = takeDigits();
    if (groupLength != 2 && groupLength != 3) return false;
  }
  return groupLength == 3;
}

function takeExponent(): bool {
  moveTo(at + 1);
  const sign = takeSign();
  if (!isDigit(peek())) return false;
  let power = 0;
  for (let digit = takeDigit(); digit >= 0; digit = takeDigit()) power = min(power * 10 + digit, 10_000_000);
  exponent += sign * power;
  return true;
}

/** value × 10^power, by exact powers of ten: correctly rounded up to 15 digits and 10^±22. */
function scaled(value: f64, power: i32): f64 {
  power = max(-400, min(power, 400));
  for (; power > 22; power -= 22) value *= 1e22;
  for (; power < -22; power += 22) value /= 1e22;
  const factor = load<f64>(POWERS_OF_TEN + <usize>abs(power) * 8);
  return power < 0 ? value / factor : value * factor;
}
