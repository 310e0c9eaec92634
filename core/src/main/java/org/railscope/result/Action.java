package org.railscope.result;

/** The kind of remedy that a cause needs. Later releases may add constants. */
public enum Action {
    FIX_CODE,
    FIX_CONFIG,
    REQUEUE,
    RESTART_SERVICE,
    RESET_GPU,
    REBOOT,
    POWER_CYCLE,
    REPAIR,
    CHECK_FABRIC,
    FREE_SPACE,
    INVESTIGATE,
    NONE
}
