package org.railscope.internal.input;

import java.nio.ByteBuffer;
import java.util.Set;

/** Tells a packet capture by its first bytes. Its payload may look like any text. */
public final class CaptureMagic {
    private static final Set<Integer> PCAP = Set.of(0xa1b2c3d4, 0xd4c3b2a1, 0xa1b23c4d, 0x4d3cb2a1);

    private CaptureMagic() {}

    public static boolean starts(byte[] head) {
        ByteBuffer bytes = ByteBuffer.wrap(head);
        return (head.length >= 4 && PCAP.contains(bytes.getInt(0)))
                || (head.length >= 12
                        && bytes.getInt(0) == 0x0a0d0d0a
                        && (bytes.getInt(8) == 0x1a2b3c4d || bytes.getInt(8) == 0x4d3c2b1a));
    }
}
