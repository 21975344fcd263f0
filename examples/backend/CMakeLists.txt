# cmake -S examples/backend -B simple -DCMAKE_PREFIX_PATH=$PWD/build && cmake --build simple
cmake_minimum_required(VERSION 3.20)
project(SimpleBackend LANGUAGES C)

find_package(Trivet 0.1 REQUIRED)

trivet_add_backend(simple backend.c dft.c kernel.c memory.c stream.c)
target_link_libraries(backend_simple PRIVATE Trivet::portable)

# Selects the backend; a relative module_path starts at the file's own folder.
file(CONFIGURE OUTPUT simple.ini CONTENT "[trivet]\nbackend = simple\nmodule_path = .\n")
