"""Compares the occupancy of seeded random kernels in wavec stats with llc's comments."""

import json
import random
import re
import subprocess
import sys

TARGETS = "gfx700 gfx803 gfx900 gfx90a gfx950 gfx1010 gfx1030 gfx1100 gfx1200".split()
KERNEL = """
@lds{n} = addrspace(3) global [{lds} x i8] poison
define amdgpu_kernel void @k{n}() "amdgpu-flat-work-group-size"="{size},{size}"
    "amdgpu-agpr-alloc"="0" !reqd_work_group_size !{n} {{
  store volatile i8 0, ptr addrspace(3) @lds{n}
  call void asm sideeffect "", "~{{v{vgpr}}},~{{s{sgpr}}}"()
  ret void
}}
!{n} = !{{i32 {size}, i32 1, i32 1}}
"""

generator = random.Random(1)
module = "".join(
    KERNEL.format(
        n=n,
        lds=generator.choice([4, generator.randrange(4, 8000), generator.randrange(4, 60000)]),
        size=generator.choice([32, 64, 128, 192, 256, 320, 1024]),
        vgpr=generator.choice([3, generator.randrange(60)]),
        sgpr=generator.choice([3, generator.randrange(60, 96)]),
    )
    for n in range(24)
)
limits = set()
for cpu, mode in [(cpu, "") for cpu in TARGETS] + [("gfx1100", "+cumode,+wavefrontsize64")]:
    flags = [f"-mcpu={cpu}", f"-mattr={mode}"]
    llc = ["llc", "-mtriple=amdgcn-amd-amdhsa", *flags]
    text = subprocess.check_output(llc, input=module, text=True)
    subprocess.run(["wavec", "asm", *flags, "-filetype=obj", "-o", sys.argv[1]],
                   input=text, text=True, check=True)  # fmt: skip
    kernels = json.loads(subprocess.check_output(["wavec", "stats", "--json", sys.argv[1]]))
    expected = re.findall(r"; Occupancy: (\d+)", text)
    for kernel, waves in zip(kernels["kernels"], expected, strict=True):
        assert kernel["occupancy"] == int(waves), (cpu, mode, waves, kernel)
        limits.add(kernel["limited_by"])
assert limits == {"none", "vgprs", "sgprs", "lds", "workgroup"}, limits
