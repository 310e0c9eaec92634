package org.railscope.result;

import java.util.List;

/**
 * A finding that nothing else in the input explains.
 *
 * @param finding what was found
 * @param title the fault's general name
 * @param confidence how sure it is
 * @param owner whose fault it is
 * @param action the kind of remedy
 * @param next what to do, in order; unless the cause is confirmed, the first step settles it
 * @param wontHelp remedies that people try in vain
 * @param devices the devices at fault, where a node's log or listing names them
 */
public record Cause(
        Finding finding,
        String title,
        Confidence confidence,
        Owner owner,
        Action action,
        List<Step> next,
        List<String> wontHelp,
        List<Device> devices) {
    public Cause {
        next = List.copyOf(next);
        wontHelp = List.copyOf(wontHelp);
        devices = List.copyOf(devices);
    }

    /** The cause id, such as {@code pcie.gpu-off-bus}. */
    public String id() {
        return finding.id();
    }
}
