package org.railscope.internal.formats;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import org.railscope.internal.input.AnchorFilter;
import org.railscope.internal.input.Sections;
import org.railscope.internal.knowledge.Signature;

/** All anchors in one filter, and whose each is. */
final class Anchors {
    private final List<Signature> signatures;
    private final List<Format> formats;
    private final AnchorFilter filter;

    /** For each anchor, an index into the signatures, then the formats; past those, a section heading. */
    private final List<Integer> owners = new ArrayList<>();

    record Hits(List<Signature> signatures, List<Format> formats) {}

    Anchors(Collection<Signature> signatures, List<Format> formats) {
        this.signatures = List.copyOf(signatures);
        this.formats = formats;
        List<String> anchors = new ArrayList<>();
        int owner = 0;
        for (Signature signature : signatures) {
            add(signature.anchors(), owner++, anchors);
        }
        for (Format format : formats) {
            add(format.anchors(), owner++, anchors);
        }
        add(Sections.ANCHORS, owner, anchors);
        filter = AnchorFilter.of(anchors);
    }

    private void add(List<String> own, int owner, List<String> anchors) {
        for (String anchor : own) {
            anchors.add(anchor);
            owners.add(owner);
        }
    }

    AnchorFilter filter() {
        return filter;
    }

    Hits in(String text) {
        Hits hits = new Hits(new ArrayList<>(), new ArrayList<>());
        BitSet found = filter.findAll(text);
        int previous = -1;
        for (int anchor = found.nextSetBit(0); anchor >= 0; anchor = found.nextSetBit(anchor + 1)) {
            int owner = owners.get(anchor);
            if (owner != previous && owner < signatures.size()) {
                hits.signatures().add(signatures.get(owner));
            } else if (owner != previous && owner < signatures.size() + formats.size()) {
                hits.formats().add(formats.get(owner - signatures.size()));
            }
            previous = owner;
        }
        return hits;
    }
}
