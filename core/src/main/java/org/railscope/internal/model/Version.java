package org.railscope.internal.model;

/** The version of a piece of software on a host. */
public record Version(Software software, String number) implements Fact {
    public enum Software {
        /** The NVIDIA kernel module that is running. */
        LOADED_DRIVER,
        /** The module on disk, which the next boot loads. */
        INSTALLED_DRIVER,
        /** libcuda, NVML and nvidia-smi. */
        DRIVER_LIBRARIES,
        FABRIC_MANAGER,
        /** The NCCL that a process loaded. */
        NCCL,
        /** An NCCL wheel that is installed. */
        NCCL_WHEEL,
        /** The CUDA that PyTorch was built with. */
        TORCH_CUDA
    }

    @Override
    public boolean isFromJob() {
        return software == Software.NCCL;
    }

    @Override
    public String key() {
        return software + "/" + number;
    }
}
