package org.railscope.internal.input;

import java.util.Arrays;
import java.util.BitSet;

/** A run of whole lines, and which of them hold an anchor. One thread owns and reuses it. */
final class Chunk {
    byte[] bytes;
    int length;
    long index;

    /** Whether a line over the limit was left out just before this chunk. */
    boolean followsLongLine;

    private final BitSet hitStarts = new BitSet();
    private byte[] plainLine = new byte[0];
    private int newlines;

    Chunk(int capacity) {
        bytes = new byte[capacity + AnchorFilter.PADDING];
    }

    int capacity() {
        return bytes.length - AnchorFilter.PADDING;
    }

    void grow(int capacity) {
        if (capacity > capacity()) {
            bytes = Arrays.copyOf(bytes, capacity + AnchorFilter.PADDING);
        }
    }

    /** The part of the work that runs in parallel. */
    void scan(AnchorFilter filter) {
        hitStarts.clear();
        newlines = Bytes.countNewlines(bytes, 0, length);
        int at = filter.find(bytes, 0, length);
        while (at >= 0) {
            hitStarts.set(Bytes.lineStart(bytes, at));
            at = filter.find(bytes, Bytes.lineEnd(bytes, at + 1, length), length);
        }
        at = Bytes.indexOfEither(bytes, 0, length, Escapes.ESC, '\\');
        while (at < length) {
            int start = Bytes.lineStart(bytes, at);
            int end = Bytes.lineEnd(bytes, at, length);
            if (plainLine.length < end - start + AnchorFilter.PADDING) {
                plainLine = new byte[end - start + 256];
            }
            if (filter.find(plainLine, 0, Escapes.copyPlain(bytes, start, end, plainLine)) >= 0) {
                hitStarts.set(start);
            }
            at = Bytes.indexOfEither(bytes, end, length, Escapes.ESC, '\\');
        }
    }

    /** Hands over the lines that the sink wants, and returns the number of the line after this chunk. */
    long deliver(long firstLine, LineSink sink) {
        long number = firstLine;
        int counted = 0;
        int at = 0;
        while (at < length) {
            if (!sink.wantsEveryLine()) {
                at = hitStarts.nextSetBit(at);
                if (at < 0) {
                    break;
                }
            }
            number += Bytes.countNewlines(bytes, counted, at);
            counted = at;
            int end = Bytes.lineEnd(bytes, at, length);
            if (end > at) {
                sink.line(number, Encodings.decode(bytes, at, end));
            }
            at = end + 1;
        }
        return firstLine + newlines;
    }
}
