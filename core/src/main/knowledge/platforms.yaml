# Eight-GPU boards; a DGX holds the HGX board of its GPU, and a DGX-2 holds two. Four-GPU boards use the same GPU ids,
# have no switch and are not listed. The switches of B200 and B300 boards are not PCIe devices. The bare name H20 is
# left out because it would also match the H20 NVL16.
version: 1
platforms:
  - name: HGX-2
    gpuIds: ["1db8"]
    gpuNames: [V100-SXM3]
    switchId: "1ac2"
    gpus: 8
    switches: 6
    nvlinks: 6
    fabricManager: true
    nvlinkGigabytes: 150
    pcieGigabytes: 12
    source: NVIDIA's Fabric Manager User Guide; pci.ids
  - name: HGX A100
    gpuIds: ["20b0", "20b2"]
    gpuNames: [A100-SXM4]
    switchId: "1af1"
    gpus: 8
    switches: 6
    nvlinks: 12
    fabricManager: true
    nvlinkGigabytes: 300
    pcieGigabytes: 24
    source: NVIDIA's Fabric Manager User Guide; the README of NVIDIA/open-gpu-kernel-modules
  - name: HGX A800
    gpuIds: ["20bd", "20f3"]
    gpuNames: [A800-SXM4]
    switchId: "1af1"
    gpus: 8
    switches: 6
    fabricManager: true
    nvlinkGigabytes: 200
    pcieGigabytes: 24
    source: NVIDIA's Fabric Manager User Guide; the README of NVIDIA/open-gpu-kernel-modules
  - name: HGX H100
    gpuIds: ["2330"]
    gpuNames: [H100 80GB HBM3, H100 SXM5 80GB]
    switchId: "22a3"
    gpus: 8
    switches: 4
    nvlinks: 18
    fabricManager: true
    fabricState: true
    nvlinkGigabytes: 450
    pcieGigabytes: 50
    source: NVIDIA's Fabric Manager User Guide; the README of NVIDIA/open-gpu-kernel-modules
  - name: HGX H800
    gpuIds: ["2324"]
    gpuNames: [H800]
    switchId: "22a3"
    gpus: 8
    switches: 4
    fabricManager: true
    fabricState: true
    nvlinkGigabytes: 200
    pcieGigabytes: 50
    source: NVIDIA's Fabric Manager User Guide; the README of NVIDIA/open-gpu-kernel-modules
  - name: HGX H200
    gpuIds: ["2335"]
    gpuNames: [H200]
    switchId: "22a3"
    gpus: 8
    switches: 4
    nvlinks: 18
    fabricManager: true
    fabricState: true
    nvlinkGigabytes: 450
    pcieGigabytes: 50
    source: NVIDIA's Fabric Manager User Guide; the README of NVIDIA/open-gpu-kernel-modules
  - name: HGX H20
    gpuIds: ["2329", "232c"]
    gpuNames: [H20-3e]
    switchId: "22a3"
    gpus: 8
    switches: 4
    fabricManager: true
    fabricState: true
    nvlinkGigabytes: 450
    pcieGigabytes: 50
    source: NVIDIA's Fabric Manager User Guide; the README of NVIDIA/open-gpu-kernel-modules
  - name: HGX B200
    gpuIds: ["2901"]
    gpuNames: [B200]
    gpus: 8
    switches: 0
    nvlinks: 18
    fabricManager: true
    fabricState: true
    nvlinkGigabytes: 900
    pcieGigabytes: 50
    source: NVIDIA's Fabric Manager User Guide; the README of NVIDIA/open-gpu-kernel-modules
  - name: HGX B300
    gpuIds: ["3182"]
    gpuNames: [B300 SXM6]
    gpus: 8
    switches: 0
    nvlinks: 18
    fabricManager: true
    fabricState: true
    nvlinkGigabytes: 900
    pcieGigabytes: 100
    source: NVIDIA's Fabric Manager User Guide; the README of NVIDIA/open-gpu-kernel-modules
