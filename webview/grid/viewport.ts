// The size and scroll position of a grid's scrolling element, whose top row is the header.
import { useSignal } from '@preact/signals';
import type { TargetedEvent, TargetedWheelEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ROW_HEIGHT, rowGeometry } from './geometry';

export function useViewport(rowCount: number) {
  const element = useRef<HTMLDivElement>(null);
  const size = useSignal({ width: 0, height: 0 });
  const left = useSignal(0);
  // The offset is kept apart from scrollTop, as one pixel of a scaled scroll bar can span many rows.
  const offset = useSignal(0);
  const geometry = rowGeometry(rowCount, size.value.height);

  useLayoutEffect(() => {
    const scroller = element.current;
    if (!scroller) return;
    const measure = () => {
      size.value = { width: scroller.clientWidth, height: Math.max(0, scroller.clientHeight - ROW_HEIGHT) };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(scroller);
    measure();
    return () => observer.disconnect();
  }, []);

  function scrollTo(newLeft: number, newOffset: number): void {
    if (!element.current) return;
    offset.value = geometry.clampOffset(newOffset);
    element.current.scrollTo(newLeft, geometry.toScrollTop(offset.value));
    left.value = element.current.scrollLeft;
  }

  function onScroll({ currentTarget: { scrollLeft, scrollTop } }: TargetedEvent<HTMLDivElement>): void {
    left.value = scrollLeft;
    const movedByUser = Math.abs(scrollTop - geometry.toScrollTop(offset.value)) >= 1;
    if (movedByUser) offset.value = geometry.toOffset(scrollTop);
  }

  /** On a scaled scroll bar, the browser's own handling would skip hundreds of rows at each notch. */
  function onWheel(event: TargetedWheelEvent<HTMLDivElement>): void {
    if (!geometry.scaled || event.shiftKey || event.ctrlKey) return;
    event.preventDefault();
    scrollTo(left.value + event.deltaX, offset.value + event.deltaY);
  }

  return {
    ...size.value,
    left: left.value,
    offset: geometry.clampOffset(offset.value),
    geometry,
    scrollTo,
    scrollerProps: { ref: element, onScroll, onWheel },
  };
}
