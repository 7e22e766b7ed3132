/* Great-circle distances, in OpenCL C with ROCm's device libraries:
 *
 *   clang-22 -target amdgcn-amd-amdhsa -mcpu=gfx1100 -nogpulib -O0 -emit-llvm -c distance.cl
 *   libs=/usr/lib/x86_64-linux-gnu/amdgcn/bitcode
 *   wavec compile distance.bc --link $libs/opencl.bc --link $libs/ocml.bc --link $libs/ockl.bc \
 *       -o distance.hsaco
 *   wavec run distance.hsaco --kernel distance_from_first --grid 3 --workgroup 3 \
 *       --arg list:f32:51.5074,-0.1278,48.8566,2.3522,-33.8688,151.2093 --arg print:i32:3
 *
 * That is London, Paris and Sydney, and prints 0 344 16994.
 */
#define EARTH_RADIUS_KM 6371.0f

static float haversine(float angle)
{
    return pown(sin(angle / 2), 2);
}

/* Each place is a latitude and a longitude, in degrees. */
kernel void distance_from_first(global const float2 *places, global int *kilometres)
{
    size_t id = get_global_id(0);
    float2 from = radians(places[0]), to = radians(places[id]);
    float h = haversine(to.x - from.x) + cos(from.x) * cos(to.x) * haversine(to.y - from.y);
    kilometres[id] = round(2 * EARTH_RADIUS_KM * asin(sqrt(h)));
}
