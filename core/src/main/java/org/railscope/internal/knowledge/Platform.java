package org.railscope.internal.knowledge;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A kind of GPU board and what it should show. The components are the keys in docs/rules.md. */
public record Platform(
        String name,
        List<String> gpuIds,
        List<String> gpuNames,
        String switchId,
        int gpus,
        int switches,
        int nvlinks,
        boolean fabricManager,
        boolean fabricState,
        int nvlinkGigabytes,
        int pcieGigabytes) {

    /** Whether a GPU with this PCI id, or failing that this product name, belongs to the platform. */
    public boolean holds(@Nullable String deviceId, String productName) {
        if (deviceId != null) {
            return gpuIds.contains(deviceId);
        }
        String words = words(productName);
        return !words.contains(" PCIE ")
                && !words.contains(" NVL ")
                && gpuNames.stream().anyMatch(mark -> words.contains(words(mark)));
    }

    private static String words(String name) {
        StringBuilder words = new StringBuilder(" ");
        for (int i = 0; i < name.length(); i++) {
            words.append(Character.isLetterOrDigit(name.charAt(i)) ? Character.toUpperCase(name.charAt(i)) : ' ');
        }
        return words.append(' ').toString();
    }
}
