package org.railscope.internal.input;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorInputStream;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.XZInputStream;

/** The compression and archive formats, told by their first bytes. */
enum Packaging {
    GZIP(0, "\u001f\u008b\b"),
    XZ(0, "\u00fd7zXZ\0"),
    ZSTD(0, "(\u00b5/\u00fd"),
    BZIP2(4, "1AY&SY"),
    ZIP(0, "PK\3\4"),
    TAR(257, "ustar");

    private final int offset;
    private final String magic;

    Packaging(int offset, String magic) {
        this.offset = offset;
        this.magic = magic;
    }

    static @Nullable Packaging of(byte[] head) {
        String text = new String(head, 0, Math.min(head.length, 512), StandardCharsets.ISO_8859_1);
        for (Packaging packaging : values()) {
            // Every tar header holds a NUL, which tells it from a log with "mustard" at that place.
            if (text.startsWith(packaging.magic, packaging.offset) && (packaging != TAR || text.indexOf(0) >= 0)) {
                return packaging;
            }
        }
        return null;
    }

    boolean isArchive() {
        return this == ZIP || this == TAR;
    }

    /** Apart from the enum, so that plain input loads none of the libraries. */
    static final class Decoders {
        private Decoders() {}

        static InputStream decompress(Packaging packaging, InputStream packed) throws IOException {
            InputStream buffered = new BufferedInputStream(packed, 1 << 16);
            return switch (packaging) {
                case GZIP ->
                    GzipCompressorInputStream.builder()
                            .setInputStream(buffered)
                            .setDecompressConcatenated(true)
                            .get();
                case XZ -> new XZInputStream(buffered, Limits.DECOMPRESSOR_KIB);
                case ZSTD -> new ZstdCompressorInputStream(buffered);
                case BZIP2 -> new BZip2CompressorInputStream(buffered, true);
                case ZIP, TAR -> throw new IllegalArgumentException("not a compression: " + packaging);
            };
        }

        static ArchiveInputStream<?> openArchive(Packaging packaging, InputStream packed) {
            InputStream buffered = new BufferedInputStream(packed, 1 << 16);
            return packaging == ZIP
                    ? new ZipArchiveInputStream(buffered, "UTF-8", true, true)
                    : new TarArchiveInputStream(buffered, "UTF-8");
        }
    }
}
