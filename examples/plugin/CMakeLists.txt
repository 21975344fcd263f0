# cmake -S examples/plugin -B ball -DCMAKE_PREFIX_PATH=$PWD/build && cmake --build ball
cmake_minimum_required(VERSION 3.20)
project(BallPlugin LANGUAGES C)

find_package(Trivet 0.1 REQUIRED)

trivet_add_plugin(ball plugin.c)
trivet_add_program(plugin_ball ball kernels.c EXACT)
