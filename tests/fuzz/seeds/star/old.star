data_
loop_
_rlnImageName #1
_rlnAngleRot
_rlnAngleTilt
_rlnAnglePsi
_rlnOriginX
_rlnOriginY
_rlnMagnification
_rlnDetectorPixelSize
_rlnOddZernike
_rlnHelicalTubeID
_rlnMicrographName
_rlnClassNumber
"1@a b.mrcs" 1 2 3 0.5 0.5 10000 1.2 [0.1,0.2] 1 m.mrc 2
data_mtf
loop_
_rlnResolutionInversePixel
_rlnMtfValue
0 1
0.5 0.4
