package org.railscope.internal.model.roce;

import java.util.List;
import java.util.Set;
import org.railscope.internal.model.wiring.HostWiring;

/**
 * All that the input tells of an Ethernet fabric. A host's ends are named by its label and interface.
 *
 * @param hasSwitchInput whether any switch printed something itself
 * @param links without those of switches' management ports
 * @param conflicts where LLDP names two far ends for one port; neither is then among the links
 */
public record RoceFabric(
        List<HostWiring> hosts,
        Set<String> switches,
        boolean hasSwitchInput,
        List<EthernetLink> links,
        List<List<EthernetLink>> conflicts,
        Knobs knobs,
        List<Growth> counters) {}
