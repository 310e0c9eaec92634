package org.railscope.internal.collect;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.snapshot.Manifest;
import org.railscope.internal.model.snapshot.Probe;
import org.railscope.result.Snapshot;

/** Walks the members of snapshots, as the collector packed them. */
public final class SnapshotArchive {
    /** Twice what the collector keeps of one command. */
    private static final int MEMBER_BYTES = 64 << 20;

    private static final Pattern TEXT_MEMBER = Pattern.compile("[^/]+/((?:commands/)?[\\w.-]+\\.txt)");
    private static final String NOT_A_SNAPSHOT = "not a snapshot that railscope collect wrote";

    private SnapshotArchive() {}

    /** A text file of a snapshot. {@code name} is within the top folder; each char of {@code text} is one byte. */
    record Member(String name, String text) {
        boolean isManifest() {
            return name.equals(Manifest.FILE);
        }

        String host() {
            return text.lines()
                    .filter(line -> line.startsWith(Manifest.HOST))
                    .findFirst()
                    .orElse(Manifest.HOST)
                    .substring(Manifest.HOST.length());
        }
    }

    interface Visitor {
        void visit(Member member) throws IOException;

        /** For a member that is not one of the collector's text files. */
        default void other() {}
    }

    /** What the manifests in an archive say. */
    public static Snapshot describe(Path archive) throws IOException {
        List<String> hosts = new ArrayList<>();
        List<Snapshot.Omission> omissions = new ArrayList<>();
        walk(archive, member -> {
            if (member.isManifest()) {
                hosts.add(member.host());
                member.text()
                        .lines()
                        .map(Probe::tryParse)
                        .filter(Objects::nonNull)
                        .filter(probe -> !probe.reason().equals(Probe.NOT_PRESENT))
                        .forEach(probe -> omissions.add(new Snapshot.Omission(
                                member.host(), probe.outcome(), probe.command(), probe.reason())));
            }
        });
        return new Snapshot(archive, List.copyOf(hosts), List.copyOf(omissions));
    }

    static void walk(Path archive, Visitor visitor) throws IOException {
        try (InputStream file = Files.newInputStream(archive);
                InputStream expanded = new GZIPInputStream(file);
                TarArchiveInputStream tar = new TarArchiveInputStream(expanded)) {
            boolean started = false;
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                Member member = read(entry, tar);
                started |= member != null && isReadableManifest(member);
                if (!started) {
                    break;
                } else if (member != null) {
                    visitor.visit(member);
                } else {
                    visitor.other();
                }
            }
            if (!started) {
                throw new IOException(NOT_A_SNAPSHOT);
            }
            expanded.transferTo(OutputStream.nullOutputStream());
        } catch (ZipException | EOFException damage) {
            throw new IOException("cut off, corrupt or " + NOT_A_SNAPSHOT, damage);
        }
    }

    private static @Nullable Member read(TarArchiveEntry entry, InputStream tar) throws IOException {
        Matcher name = TEXT_MEMBER.matcher(entry.getName());
        return name.matches() && entry.getRealSize() <= MEMBER_BYTES
                ? new Member(name.group(1), new String(tar.readAllBytes(), StandardCharsets.ISO_8859_1))
                : null;
    }

    private static boolean isReadableManifest(Member member) throws IOException {
        String refusal = Manifest.refusal(member.text());
        if (refusal != null) {
            throw new IOException(refusal);
        }
        return member.isManifest()
                && member.text().startsWith(Manifest.HEADING)
                && !member.host().isEmpty();
    }
}
