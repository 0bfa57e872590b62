//! The choice of a way to draw, with as little work as can be before the first picture.

use std::sync::Arc;

use eframe::WgpuConfiguration;
use eframe::egui_wgpu::WgpuSetupCreateNew;
use eframe::wgpu::{Backends, DeviceDescriptor, InstanceFlags, MemoryHints, PowerPreference};

/// Each that is tried loads its drivers, so the next is tried only if one fails.
pub fn backends_in_turn() -> Vec<Backends> {
    match Backends::from_env() {
        Some(chosen) => vec![chosen],
        None if cfg!(target_os = "macos") => vec![Backends::METAL],
        None if cfg!(windows) => vec![Backends::DX12, Backends::VULKAN, Backends::GL],
        None => vec![Backends::VULKAN, Backends::GL],
    }
}

pub fn configuration(backends: Backends) -> WgpuConfiguration {
    let mut setup = WgpuSetupCreateNew::without_display_handle();
    setup.instance_descriptor.backends = backends;
    // Checking indirect draws compiles shaders at the start, and the window makes none.
    setup.instance_descriptor.flags = InstanceFlags::empty().with_env();
    // A laptop need not wake its second graphics card for a sudoku.
    setup.power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    // The toolkit asks for more than older cards have, and more than it uses.
    setup.device_descriptor = Arc::new(|adapter| DeviceDescriptor {
        required_limits: adapter.limits(),
        memory_hints: MemoryHints::MemoryUsage,
        ..Default::default()
    });
    WgpuConfiguration {
        wgpu_setup: setup.into(),
        ..Default::default()
    }
}
