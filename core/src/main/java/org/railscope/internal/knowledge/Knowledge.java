package org.railscope.internal.knowledge;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.input.Tree;
import org.railscope.internal.input.YamlTrees;

/** The built-in rules with a site's on top. Safe for use by several threads. */
public final class Knowledge {
    static final String PACKED_RULES = "rules.bin";
    static final String PACKED_TABLES = "tables.bin";

    private final Map<String, Signature> signatures = new LinkedHashMap<>();
    private final Map<String, CauseEntry> causes = new TreeMap<>();
    private final Map<String, SymptomEntry> symptoms = new TreeMap<>();
    private final Map<String, Platform> platforms = new LinkedHashMap<>();
    private final Map<String, Set<String>> explained = new ConcurrentHashMap<>();
    private final List<RuleFile> siteFiles;
    private @Nullable CodeTables tables;

    Knowledge(List<RuleFile> builtIn, List<RuleFile> siteFiles) {
        this.siteFiles = siteFiles;
        builtIn.forEach(this::add);
        siteFiles.forEach(this::add);
    }

    private void add(RuleFile file) {
        for (Signature signature : file.signatures()) {
            signatures.put(signature.id(), signature);
        }
        file.causes().forEach(cause -> causes.put(cause.id(), cause));
        file.symptoms().forEach(symptom -> symptoms.put(symptom.id(), symptom));
        file.platforms().forEach(platform -> platforms.put(platform.name(), platform));
    }

    /** Throws {@link BadDocument} for a site file that is broken. */
    public static Knowledge load(List<Path> sitePaths) {
        List<RuleFile> siteFiles = new ArrayList<>();
        for (Path path : sitePaths) {
            RuleFile file = new RuleFile(path.toString(), YamlTrees.read(path), true);
            RuleValidator.checkKeys(file);
            siteFiles.add(file);
        }
        Knowledge knowledge = new Knowledge(unpack(PACKED_RULES), siteFiles);
        if (!siteFiles.isEmpty()) {
            siteFiles.forEach(new RuleValidator(knowledge)::check);
        }
        return knowledge;
    }

    private static List<RuleFile> unpack(String resource) {
        List<RuleFile> files = new ArrayList<>();
        for (Tree tree : PackedTrees.load(resource).items()) {
            files.add(new RuleFile(resource, tree, false));
        }
        return files;
    }

    /** Loaded on first use, since most inputs hold no numbered error. */
    public synchronized CodeTables tables() {
        if (tables == null) {
            List<RuleFile> files = unpack(PACKED_TABLES);
            files.addAll(siteFiles);
            tables = CodeTables.of(files);
        }
        return tables;
    }

    public Collection<Signature> signatures() {
        return signatures.values();
    }

    public Signature signature(String id) {
        return Objects.requireNonNull(signatures.get(id), id);
    }

    public Collection<CauseEntry> causes() {
        return causes.values();
    }

    public boolean isCause(String id) {
        return causes.containsKey(id);
    }

    public CauseEntry cause(String id) {
        return Objects.requireNonNull(causes.get(id), id);
    }

    public boolean isSymptom(String id) {
        return symptoms.containsKey(id);
    }

    /** A symptom, or a cause in that role. */
    public SymptomEntry asSymptom(String id) {
        SymptomEntry symptom = symptoms.get(id);
        return symptom != null
                ? symptom
                : new SymptomEntry(id, cause(id).title(), cause(id).stage());
    }

    public Collection<Platform> platforms() {
        return platforms.values();
    }

    public Optional<Platform> platformOf(@Nullable String deviceId, String productName) {
        return platforms.values().stream()
                .filter(platform -> platform.holds(deviceId, productName))
                .findFirst();
    }

    /** Whether the causal graph leads from one cause to the other. */
    public boolean explains(String cause, String effect) {
        return explained.computeIfAbsent(cause, this::effectsOf).contains(effect);
    }

    private Set<String> effectsOf(String cause) {
        Set<String> effects = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(cause));
        while (!open.isEmpty()) {
            CauseEntry entry = causes.get(open.pop());
            for (String effect : entry == null ? List.<String>of() : entry.explains()) {
                if (effects.add(effect)) {
                    open.push(effect);
                }
            }
        }
        return effects;
    }
}
