package org.railscope.internal.model.roce;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a counter of mlx5, bnxt, ice, irdma or rxe means. */
public record NicCounter(Counted.Kind kind, int priority) {
    private static final Map<String, NicCounter> BY_NAME = new HashMap<>();

    static {
        know(
                Counted.Kind.PAUSES_RECEIVED,
                "rx_prio#_pause rx_global_pause rx_pfc_ena_frames_pri# rx_priority_#_xoff.nic");
        know(Counted.Kind.PAUSES_SENT, "tx_prio#_pause tx_global_pause tx_pfc_ena_frames_pri# tx_priority_#_xoff.nic");
        know(Counted.Kind.MICROS_PAUSED, "rx_prio#_pause_duration rx_global_pause_duration pfc_pri#_rx_duration_us");
        know(Counted.Kind.MICROS_PAUSING, "tx_prio#_pause_duration tx_global_pause_duration pfc_pri#_tx_duration_us");
        know(Counted.Kind.PAUSE_STORMS, "tx_pause_storm_error_events");
        know(Counted.Kind.ECN_RECEIVED, "np_ecn_marked_roce_packets rx_ecn_marked_pkts RxECNMrkd");
        know(Counted.Kind.CNP_SENT, "np_cnp_sent tx_cnp_pkts cnpSent");
        know(Counted.Kind.CNP_HANDLED, "rp_cnp_handled rx_cnp_pkts cnpHandled");
        know(Counted.Kind.CNP_IGNORED, "rp_cnp_ignored cnpIgnored");
        know(Counted.Kind.DISCARDS, "rx_discards_phy rx_prio#_discards rx_prio#_buf_discard rx_stat_discard");
        know(
                Counted.Kind.OUT_OF_SEQUENCE,
                "out_of_sequence packet_seq_err out_of_seq_request rcvd_seq_err oos_drop_count");
        know(Counted.Kind.TIMEOUTS, "local_ack_timeout_err roce_adp_retrans to_retransmits");
        know(Counted.Kind.CRC_ERRORS, "rx_crc_errors_phy rx_fcs_err_frames rx_crc_errors.nic");
        know(Counted.Kind.BYTES_SENT, "tx_prio#_bytes");
    }

    private static void know(Counted.Kind kind, String names) {
        for (String name : names.split(" ", -1)) {
            if (name.contains("#")) {
                for (int priority = 0; priority < Marks.PRIORITIES; priority++) {
                    BY_NAME.put(name.replace("#", Integer.toString(priority)), new NicCounter(kind, priority));
                }
            } else {
                BY_NAME.put(name, new NicCounter(kind, Counted.ANY));
            }
        }
    }

    /** Null for a counter that tells nothing of RoCE. */
    public static @Nullable NicCounter named(String name) {
        return BY_NAME.get(name);
    }
}
