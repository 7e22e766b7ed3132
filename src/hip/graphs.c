/* Graphs of commands.  An executable graph is a copy whose nodes are in an order that can run. */
#include "hip/hip.h"

typedef struct Node Node;

typedef struct {
    Node **nodes;
    size_t count;
} Nodes;

struct Node {
    Graph *graph;
    Command command;
    Nodes needs;
    const void *original; /* in an executable graph: the handle of the node that it copies */
    enum { UNVISITED, VISITING, VISITED } state;
};

struct Graph {
    Nodes all;
};

static bool add_to(Nodes *list, Node *node)
{
    bool is_full = !list->count || is_power_of_two(list->count);
    Node **nodes =
        is_full ? realloc(list->nodes, (2 * list->count + 1) * sizeof *nodes) : list->nodes;
    if (nodes) {
        list->nodes = nodes;
        nodes[list->count++] = node;
    }
    return nodes;
}

static hipError_t check_graph(const Graph *graph)
{
    return handle_find(HANDLE_GRAPH, graph) ? hipSuccess : hipErrorInvalidValue;
}

static hipError_t check_nodes(const Graph *graph, Node *const *nodes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!nodes || !handle_find(HANDLE_NODE, nodes[i]) || nodes[i]->graph != graph)
            return hipErrorInvalidValue;
    return check_graph(graph);
}

Graph *graph_create(void)
{
    return handle_create(HANDLE_GRAPH, NULL, sizeof(Graph));
}

/* Takes the command's arguments. */
static hipError_t add_node(Node **result, Graph *graph, Node *const *needs, size_t count,
                           Command command)
{
    hipError_t error = result ? check_nodes(graph, needs, count) : hipErrorInvalidValue;
    Node *node = error ? NULL : handle_create(HANDLE_NODE, NULL, sizeof *node);
    if (!node || !add_to(&graph->all, node)) {
        free(command.arguments);
        return error ? error : hipErrorOutOfMemory;
    }
    *(*result = node) = (Node){graph, command};
    for (size_t i = 0; i < count; i++)
        if (!add_to(&node->needs, needs[i]))
            return hipErrorOutOfMemory;
    return hipSuccess;
}

hipError_t graph_append(Graph *graph, Command command)
{
    Node *last = graph->all.count ? graph->all.nodes[graph->all.count - 1] : NULL, *node;
    return add_node(&node, graph, &last, last != NULL, command);
}

HIP_API hipError_t hipGraphCreate(Graph **graph)
{
    return LOCKED(!graph                      ? hipErrorInvalidValue
                  : (*graph = graph_create()) ? hipSuccess
                                              : hipErrorOutOfMemory);
}

static hipError_t destroy(Graph *graph)
{
    for (size_t i = 0; i < graph->all.count; i++) {
        Node *node = graph->all.nodes[i];
        free(node->command.arguments);
        free(node->needs.nodes);
        handle_destroy(node);
    }
    free(graph->all.nodes);
    handle_destroy(graph);
    return hipSuccess;
}

HIP_API hipError_t hipGraphDestroy(Graph *graph)
{
    return LOCKED(check_graph(graph) ?: destroy(graph));
}
HIP_ALIAS(hipGraphExecDestroy, hipGraphDestroy);

/* ---- Nodes ---- */

typedef struct {
    dim3 blockDim;
    void **extra, *func;
    dim3 gridDim;
    void **kernelParams;
    unsigned sharedMemBytes;
} hipKernelNodeParams;

typedef struct {
    void *dst;
    unsigned elementSize;
    size_t height, pitch;
    unsigned value;
    size_t width;
} hipMemsetParams;

typedef struct {
    void (*fn)(void *);
    void *userData;
} hipHostNodeParams;

static hipError_t describe_kernel_node(Command *command, const hipKernelNodeParams *given)
{
    return given ? describe_launch(command, given->func, given->gridDim, given->blockDim,
                                   given->sharedMemBytes, given->kernelParams, given->extra)
                 : hipErrorInvalidValue;
}

HIP_API hipError_t hipGraphAddKernelNode(Node **node, Graph *graph, Node *const *needs,
                                         size_t count, const hipKernelNodeParams *given)
{
    Command command;
    return LOCKED(describe_kernel_node(&command, given)
                      ?: add_node(node, graph, needs, count, command));
}

HIP_API hipError_t hipGraphAddMemcpyNode(Node **node, Graph *graph, Node *const *needs,
                                         size_t count, const hipMemcpy3DParms *given)
{
    Command command;
    return LOCKED(describe_copy_3d(&command, given)
                      ?: add_node(node, graph, needs, count, command));
}

HIP_API hipError_t hipGraphAddMemcpyNode1D(Node **node, Graph *graph, Node *const *needs,
                                           size_t count, void *to, void *from, size_t size,
                                           int kind)
{
    Command command;
    return LOCKED(describe_copy(&command, (Pitched){to, size}, (Pitched){from, size},
                                (hipExtent){size, 1, 1}, kind)
                      ?: add_node(node, graph, needs, count, command));
}

static hipError_t describe_fill_node(Command *command, const hipMemsetParams *given)
{
    if (!given || !is_power_of_two(given->elementSize) || given->elementSize > sizeof given->value)
        return hipErrorInvalidValue;
    hipExtent extent = {given->width * given->elementSize, given->height, 1};
    return describe_fill(command, (Pitched){given->dst, given->pitch}, extent, given->value,
                         given->elementSize);
}

HIP_API hipError_t hipGraphAddMemsetNode(Node **node, Graph *graph, Node *const *needs,
                                         size_t count, const hipMemsetParams *given)
{
    Command command;
    return LOCKED(describe_fill_node(&command, given)
                      ?: add_node(node, graph, needs, count, command));
}

HIP_API hipError_t hipGraphAddHostNode(Node **node, Graph *graph, Node *const *needs, size_t count,
                                       const hipHostNodeParams *given)
{
    return LOCKED(given && given->fn ? add_node(node, graph, needs, count,
                                                (Command){COMMAND_CALL, .call = given->fn,
                                                          .data = given->userData})
                                     : hipErrorInvalidValue);
}

HIP_API hipError_t hipGraphAddEmptyNode(Node **node, Graph *graph, Node *const *needs, size_t count)
{
    return LOCKED(add_node(node, graph, needs, count, (Command){COMMAND_NONE}));
}

static hipError_t add_edges(Node *const *from, Node *const *to, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!add_to(&to[i]->needs, from[i]))
            return hipErrorOutOfMemory;
    return hipSuccess;
}

HIP_API hipError_t hipGraphAddDependencies(Graph *graph, Node *const *from, Node *const *to,
                                           size_t count)
{
    return LOCKED(check_nodes(graph, from, count) ?: check_nodes(graph, to, count) ?: add_edges(from, to, count));
}

static hipError_t list_nodes(Nodes all, Node **nodes, size_t *count)
{
    if (!count)
        return hipErrorInvalidValue;
    for (size_t i = 0; nodes && i < *count; i++)
        nodes[i] = i < all.count ? all.nodes[i] : NULL;
    *count = nodes ? MIN(*count, all.count) : all.count;
    return hipSuccess;
}

HIP_API hipError_t hipGraphGetNodes(Graph *graph, Node **nodes, size_t *count)
{
    return LOCKED(check_graph(graph) ?: list_nodes(graph->all, nodes, count));
}

static hipError_t set_kernel(Node *node, const hipKernelNodeParams *given)
{
    Command command;
    if (!handle_find(HANDLE_NODE, node) || node->command.kind != COMMAND_LAUNCH)
        return hipErrorInvalidValue;
    hipError_t error = describe_kernel_node(&command, given);
    if (!error) {
        free(node->command.arguments);
        node->command = command;
    }
    return error;
}

HIP_API hipError_t hipGraphKernelNodeSetParams(Node *node, const hipKernelNodeParams *given)
{
    return LOCKED(set_kernel(node, given));
}

/* ---- Executable graphs ---- */

static Node *copy_of(const Graph *executable, const Node *original)
{
    for (size_t i = 0; i < executable->all.count; i++)
        if (executable->all.nodes[i]->original == original)
            return executable->all.nodes[i];
    return NULL;
}

HIP_API hipError_t hipGraphExecKernelNodeSetParams(Graph *executable, Node *node,
                                                   const hipKernelNodeParams *given)
{
    return LOCKED(check_graph(executable) ?: set_kernel(copy_of(executable, node), given));
}

static hipError_t copy_command(Command *copy, const Command *command)
{
    *copy = *command;
    if (!command->arguments)
        return hipSuccess;
    if (!(copy->arguments = malloc(command->argument_bytes + 1)))
        return hipErrorOutOfMemory;
    memcpy(copy->arguments, command->arguments, command->argument_bytes);
    return hipSuccess;
}

/* After all that it needs. */
static hipError_t copy_node(Graph *executable, Node *node)
{
    if (node->state != UNVISITED)
        return node->state == VISITED ? hipSuccess : hipErrorInvalidValue;
    node->state = VISITING;
    for (size_t i = 0; i < node->needs.count; i++) {
        hipError_t error = copy_node(executable, node->needs.nodes[i]);
        if (error)
            return error;
    }
    node->state = VISITED;
    Command command;
    Node *copy;
    hipError_t error =
        copy_command(&command, &node->command) ?: add_node(&copy, executable, NULL, 0, command);
    if (!error)
        copy->original = node;
    return error;
}

static hipError_t instantiate(Graph **result, Graph *graph)
{
    Graph *executable = graph_create();
    hipError_t error = executable ? hipSuccess : hipErrorOutOfMemory;
    for (size_t i = 0; i < graph->all.count; i++)
        graph->all.nodes[i]->state = UNVISITED;
    for (size_t i = 0; i < graph->all.count && !error; i++)
        error = copy_node(executable, graph->all.nodes[i]);
    if (!error)
        *result = executable;
    else if (executable)
        destroy(executable);
    return error;
}

HIP_API hipError_t hipGraphInstantiate(Graph **executable, Graph *graph)
{
    return LOCKED(check_graph(graph)
                      ?: executable ? instantiate(executable, graph)
                                    : hipErrorInvalidValue);
}
HIP_ALIAS(hipGraphInstantiateWithFlags, hipGraphInstantiate);

static hipError_t launch(const Graph *executable, Stream *stream)
{
    hipError_t error = hipSuccess;
    for (size_t i = 0; i < executable->all.count && !error; i++) {
        Command command;
        error = copy_command(&command, &executable->all.nodes[i]->command)
                    ?: stream_submit(stream, command);
    }
    return error;
}

HIP_API hipError_t hipGraphLaunch(Graph *executable, Stream *stream)
{
    return LOCKED(check_graph(executable) ?: launch(executable, stream));
}
HIP_ALIAS(hipGraphLaunch_spt, hipGraphLaunch);

HIP_API hipError_t hipGraphUpload(Graph *executable)
{
    return LOCKED(check_graph(executable));
}
