package org.railscope.internal.formats.sysfs;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Values;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.wiring.Claims;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.Trait;
import org.railscope.result.Evidence;

/** Turns a folder's files into claims. */
record SysfsClaims(List<Claims.Claim<?>> all) {
    /** Does nothing when the file is absent or holds no such value. */
    <T> void read(Part part, Trait<T> trait, Folder.@Nullable Value value, Function<String, @Nullable T> parser) {
        if (value != null) {
            add(part, trait, parser.apply(value.text()), value.evidence());
        }
    }

    <T> void add(Part part, Trait<T> trait, @Nullable T value, @Nullable Evidence evidence) {
        if (value != null && evidence != null) {
            all.add(new Claims.Claim<>(part, trait, value, evidence));
        }
    }

    /** Where an RDMA device or netdev sits. */
    void locate(Part part, Folder device) {
        Folder function = device.function;
        add(part, Trait.PRESENT, true, device.firstSeen);
        if (function == null) {
            return;
        }
        add(part, Trait.ADDRESS, function.address, device.firstSeen);
        if (function.isSubFunction) {
            add(part, Trait.PHYSICAL_FUNCTION, function.address, device.firstSeen);
        } else if (function.address == null) {
            describeFunction(part, function);
        }
    }

    void describeFunction(Part part, Folder function) {
        read(part, Trait.NUMA, function.values.get("numa_node"), Values::number);
        Folder.Value physical = function.reference("physfn", "PCI_SLOT_NAME");
        if (physical != null) {
            add(part, Trait.PHYSICAL_FUNCTION, Bdf.tryParse(physical.lastName()), physical.evidence());
        }
    }
}
