package org.railscope.internal.collect;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** A private temporary folder, without subfolders. It is removed when closed, or when the JVM is told to stop. */
public final class Scratch implements AutoCloseable {
    private final Path folder;
    private final Thread onExit;

    public Scratch() throws IOException {
        String named = System.getenv("TMPDIR");
        Path parent = Path.of(named == null || named.isEmpty() ? System.getProperty("java.io.tmpdir") : named);
        Path made;
        try {
            made = Files.createTempDirectory(parent, "railscope.");
        } catch (IOException refused) {
            throw new IOException("cannot make a folder in " + parent + ". TMPDIR names another", refused);
        }
        folder = made;
        onExit = new Thread(() -> remove(made));
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    public Path folder() {
        return folder;
    }

    @Override
    public void close() {
        remove(folder);
        Runtime.getRuntime().removeShutdownHook(onExit);
    }

    private static void remove(Path folder) {
        for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            file.delete();
        }
        folder.toFile().delete();
    }
}
