package org.railscope.internal.knowledge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.railscope.internal.input.Tree;
import org.railscope.internal.input.YamlTrees;

/** A build step: validates the YAML rules, examples included, and packs them into the jar. */
public final class KnowledgePacker {
    static final String PACKED_TOPICS = "topics.bin";

    private static final Set<String> TABLE_KEYS = Set.of("xids", "sxids", "codes");
    private static final Set<String> BUILD_ONLY_KEYS = Set.of("example", "nearMiss", "source");

    private KnowledgePacker() {}

    /** The arguments are the rules' folder and the classes' folder. */
    public static void main(String[] args) throws IOException {
        List<RuleFile> files = new ArrayList<>();
        List<Tree> rules = new ArrayList<>();
        List<Tree> tables = new ArrayList<>();
        List<Tree> topics = new ArrayList<>();
        for (Path path : yamlFiles(Path.of(args[0]))) {
            Tree tree = YamlTrees.read(path);
            if (tree.fields().containsKey("topics")) {
                topics.addAll(tree.get("topics").items());
                continue;
            }
            RuleFile file = new RuleFile(path.toString(), tree, false);
            RuleValidator.checkKeys(file);
            files.add(file);
            (Collections.disjoint(TABLE_KEYS, tree.fields().keySet()) ? rules : tables).add(slim(tree));
        }
        requireUniqueSignatures(files);
        files.forEach(new RuleValidator(new Knowledge(files, List.of()))::check);
        Path folder = Path.of(args[1], KnowledgePacker.class.getPackageName().split("\\.", -1));
        Files.write(folder.resolve(Knowledge.PACKED_RULES), PackedTrees.pack(new Tree.Items(rules, 0)));
        Files.write(folder.resolve(PACKED_TOPICS), PackedTrees.pack(new Tree.Items(topics, 0)));
        Files.write(folder.resolve(Knowledge.PACKED_TABLES), PackedTrees.pack(new Tree.Items(tables, 0)));
    }

    static List<Path> yamlFiles(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(path -> path.toString().endsWith(".yaml"))
                    .sorted()
                    .toList();
        }
    }

    private static void requireUniqueSignatures(List<RuleFile> files) {
        Set<String> ids = new HashSet<>();
        for (RuleFile file : files) {
            for (Entry entry : file.root().children("signatures")) {
                if (!ids.add(entry.text("id")) || !entry.has("example")) {
                    throw entry.bad("id", "a built-in signature needs an example, and an id of its own");
                }
            }
        }
    }

    private static Tree slim(Tree file) {
        List<Tree> signatures = new ArrayList<>();
        for (Tree signature : file.get("signatures").items()) {
            Map<String, Tree> kept = new LinkedHashMap<>(signature.fields());
            kept.keySet().removeAll(BUILD_ONLY_KEYS);
            signatures.add(new Tree.Fields(kept, 0));
        }
        Map<String, Tree> fields = new LinkedHashMap<>(file.fields());
        fields.put("signatures", new Tree.Items(signatures, 0));
        return new Tree.Fields(fields, 0);
    }
}
