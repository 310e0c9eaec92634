package org.railscope.internal.knowledge;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.railscope.result.Action;
import org.railscope.result.Confidence;
import org.railscope.result.Owner;

/** The numbered errors: Xids, SXids, and the codes of CUDA, NCCL and verbs. */
public record CodeTables(Map<Integer, XidEntry> xids, Map<Integer, SxidEntry> sxids, Collection<CodeEntry> codes) {
    /** The components are the keys in docs/rules.md. */
    public record XidEntry(
            int code,
            String title,
            Owner owner,
            Action action,
            String vendorAction,
            String note,
            @Nullable String cause,
            Confidence confidence,
            boolean weak,
            boolean follows) {}

    public record SxidEntry(int code, String title, Severity severity, String note) {}

    public enum Severity {
        HARMLESS,
        NON_FATAL,
        FATAL
    }

    public record CodeEntry(
            Family family, int code, String name, String message, String meaning, List<String> causes) {}

    public enum Family {
        CUDA,
        NCCL,
        VERBS
    }

    static CodeTables of(List<RuleFile> files) {
        Map<Integer, XidEntry> xids = new TreeMap<>();
        Map<Integer, SxidEntry> sxids = new TreeMap<>();
        Map<String, CodeEntry> codes = new LinkedHashMap<>();
        for (RuleFile file : files) {
            file.xids().forEach(xid -> xids.put(xid.code(), xid));
            file.sxids().forEach(sxid -> sxids.put(sxid.code(), sxid));
            file.codes().forEach(code -> codes.put(code.family() + "/" + code.code(), code));
        }
        return new CodeTables(xids, sxids, codes.values());
    }
}
