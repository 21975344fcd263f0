
# version 30001

data_optics

loop_
_rlnOpticsGroup #1
_rlnOpticsGroupName #2
_rlnImageSize #3
_rlnImageDimensionality #4
_rlnImagePixelSize #5
_rlnVoltage #6
_rlnSphericalAberration #7
_rlnAmplitudeContrast #8
1 opticsGroup1 6 2 2 300 2.7 0.1
2 opticsGroup2 4 2 3 300 2.7 0.1

# version 30001

data_particles

loop_
_rlnImageName #1
_rlnOpticsGroup #2
_rlnRandomSubset #3
_rlnAngleRot #4
_rlnAngleTilt #5
_rlnAnglePsi #6
_rlnOriginXAngst #7
_rlnOriginYAngst #8
_rlnDefocusU #9
_rlnDefocusV #10
_rlnDefocusAngle #11
_rlnPhaseShift #12
_rlnCtfBfactor #13
_rlnCtfScalefactor #14
000001@six.mrcs 1 1 142.0865 65.0052 134.6803 1.2488 0.452 23684.2992 23649.7039 9.6945 0 0 1
000002@six.mrcs 1 2 58.7785 48.0976 -73.5921 -1.9169 -3.0302 21228.548 20835.2775 93.6231 0 0 1
000003@six.mrcs 1 1 148.22 58.7884 57.7907 -2.4569 0.4753 23013.3472 22397.3457 47.1255 0 0 1
000004@six.mrcs 1 2 176.5117 163.9298 -178.4168 -1.4186 2.6189 15823.6518 15753.2267 93.9417 0 0 1
000005@six.mrcs 1 1 133.6284 43.3249 132.9831 -0.104 -0.9712 9242.228 9034.5871 66.219 0 0 1
000006@six.mrcs 1 2 135.2733 159.6328 -77.3489 0.0364 1.9543 11158.7583 11080.8791 91.0039 0 0 1
000001@four.mrcs 2 1 142.0865 65.0052 134.6803 1.8732 0.678 23684.2992 23649.7039 9.6945 0 0 1
000002@four.mrcs 2 2 58.7785 48.0976 -73.5921 -2.8753 -4.5453 21228.548 20835.2775 93.6231 0 0 1
000003@four.mrcs 2 1 148.22 58.7884 57.7907 -3.6853 0.7129 23013.3472 22397.3457 47.1255 0 0 1
000004@four.mrcs 2 2 176.5117 163.9298 -178.4168 -2.1279 3.9284 15823.6518 15753.2267 93.9417 0 0 1
