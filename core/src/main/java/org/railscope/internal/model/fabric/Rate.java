package org.railscope.internal.model.fabric;

import org.jspecify.annotations.Nullable;

/** A link's width and speed, written {@code 4xHDR}. */
@SuppressWarnings("EnumOrdinal") // Ordinals are used only in memory.
public record Rate(int lanes, Speed speed) {
    /** Null for what old tools print of a speed that they do not know, such as {@code 4x???}. */
    public static @Nullable Rate tryParse(String text) {
        int x = 0;
        while (x < text.length() && text.charAt(x) >= '0' && text.charAt(x) <= '9') {
            x++;
        }
        if (x == 0 || x > 2 || x == text.length() || Character.toLowerCase(text.charAt(x)) != 'x') {
            return null;
        }
        return of(
                Integer.parseInt(text, 0, x, 10),
                Speed.named(text.substring(x + 1).strip()));
    }

    public static @Nullable Rate of(int lanes, @Nullable Speed speed) {
        return lanes <= 0 || speed == null ? null : new Rate(lanes, speed);
    }

    public double dataGbps() {
        return lanes * speed.dataGbps();
    }

    // Written out, because linking generated ones would slow every start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rate that && lanes == that.lanes && speed == that.speed;
    }

    @Override
    public int hashCode() {
        return 16 * lanes + speed.ordinal();
    }

    @Override
    public String toString() {
        return lanes + "x" + speed;
    }
}
