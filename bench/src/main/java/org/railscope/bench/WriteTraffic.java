package org.railscope.bench;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.zip.CRC32;

/** Writes a capture of RoCEv2 writes: 16 connections, 16 KiB messages at an MTU of 1024, valid ICRCs, and a loss now and then. */
final class WriteTraffic {
    private static final int CONNECTIONS = 16;
    private static final int PACKETS_IN_MESSAGE = 16;
    private static final int MTU = 1024;
    private static final int MESSAGES_BETWEEN_LOSSES = 500;
    private static final int IP = 14;
    private static final int BTH = 42;

    private final OutputStream out;
    private final long packets;
    private final int snapLength;
    private final Random random = new Random(1);
    private final byte[] payload = new byte[MTU];
    private long written;

    private WriteTraffic(OutputStream out, long packets, int snapLength) {
        this.out = out;
        this.packets = packets;
        this.snapLength = snapLength;
        random.nextBytes(payload);
    }

    /** The file is kept from one run to the next. */
    static Path capture(Path scratch, long packets, int snapLength) throws IOException {
        Path file = scratch.resolve("writes-" + packets + "-" + snapLength + ".pcap");
        if (!Files.exists(file)) {
            Path partial = scratch.resolve("writes.partial");
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(partial), 1 << 20)) {
                new WriteTraffic(out, packets, snapLength).write();
            }
            Files.move(partial, file);
        }
        return file;
    }

    private void write() throws IOException {
        out.write(ByteBuffer.allocate(24)
                .putInt(0xa1b23c4d)
                .putInt(0x00020004)
                .putLong(0)
                .putInt(snapLength)
                .putInt(1)
                .array());
        int[] next = random.ints(CONNECTIONS, 0, 1 << 24).toArray();
        for (long message = 1; written < packets; message++) {
            int connection = random.nextInt(CONNECTIONS);
            int psn = next[connection];
            int from = 0;
            if (message % MESSAGES_BETWEEN_LOSSES == 0) {
                from = PACKETS_IN_MESSAGE / 2;
                requests(connection, psn, 0, from);
                requests(connection, psn, from + 1, PACKETS_IN_MESSAGE);
                packet(
                        connection,
                        0x11,
                        psn + from,
                        ByteBuffer.allocate(4).put((byte) 0x60).array());
            }
            requests(connection, psn, from, PACKETS_IN_MESSAGE);
            packet(
                    connection,
                    0x11,
                    psn + PACKETS_IN_MESSAGE - 1,
                    ByteBuffer.allocate(4).put((byte) 0x1f).array());
            next[connection] = psn + PACKETS_IN_MESSAGE;
        }
    }

    private void requests(int connection, int firstPsn, int from, int to) throws IOException {
        for (int i = from; i < to; i++) {
            byte[] body = i > 0
                    ? payload
                    : ByteBuffer.allocate(16 + MTU)
                            .putLong(0x7f0000000000L)
                            .putInt(0x1234)
                            .putInt(PACKETS_IN_MESSAGE * MTU)
                            .put(payload)
                            .array();
            packet(connection, i == 0 ? 0x06 : i == PACKETS_IN_MESSAGE - 1 ? 0x08 : 0x07, firstPsn + i, body);
        }
    }

    private void packet(int connection, int opcode, int psn, byte[] body) throws IOException {
        if (written == packets) {
            return;
        }
        int length = BTH + 12 + body.length + 4;
        int source = opcode == 0x11 ? 2 : 1;
        ByteBuffer frame = ByteBuffer.allocate(length);
        frame.putShort((short) 0x0200)
                .putInt(3 - source)
                .putShort((short) 0x0200)
                .putInt(source)
                .putShort((short) 0x0800);
        // The fields that the ICRC masks hold ones until it has been computed.
        frame.putShort((short) 0x45ff)
                .putShort((short) (length - IP))
                .putInt(0x4000)
                .putInt(0xff11ffff);
        frame.putInt(0xc0000200 + source).putInt(0xc0000203 - source);
        frame.putShort((short) (0xc000 + connection))
                .putShort((short) 4791)
                .putShort((short) (length - BTH + 8))
                .putShort((short) -1);
        frame.putInt(opcode << 24 | 0xffff).putInt(0xff000000 | (source * 0x100 + connection));
        frame.putInt((opcode == 0x08 ? 1 << 31 : 0) | (psn & 0xffffff)).put(body);
        CRC32 crc = new CRC32();
        crc.update(ByteBuffer.allocate(8).putLong(-1).array());
        crc.update(frame.array(), IP, length - IP - 4);
        frame.putInt(Integer.reverseBytes((int) crc.getValue()));
        frame.put(IP + 1, (byte) 106)
                .put(IP + 8, (byte) 64)
                .putShort(IP + 10, (short) 0)
                .putShort(BTH - 2, (short) 0)
                .put(BTH + 4, (byte) 0);
        long nanos = 200 * written++;
        int kept = Math.min(length, snapLength);
        out.write(ByteBuffer.allocate(16)
                .putInt(1_700_000_000 + (int) (nanos / 1_000_000_000))
                .putInt((int) (nanos % 1_000_000_000))
                .putInt(kept)
                .putInt(length)
                .array());
        out.write(frame.array(), 0, kept);
    }
}
