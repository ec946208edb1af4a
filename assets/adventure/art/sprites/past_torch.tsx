<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="past_torch" tilewidth="20" tileheight="42" tilecount="9" columns="9">
 <properties>
  <property name="foot_x" type="int" value="10" />
  <property name="foot_y" type="int" value="40" />
  <property name="height" type="int" value="40" />
  <property name="shadow" type="int" value="5" />
 </properties>
 <image source="past_torch.png" width="180" height="42" />
 <tile id="0" type="off">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
 <tile id="1" type="lit">
  <animation>
   <frame tileid="1" duration="100" />
   <frame tileid="2" duration="100" />
   <frame tileid="3" duration="100" />
   <frame tileid="4" duration="100" />
   <frame tileid="5" duration="100" />
   <frame tileid="6" duration="100" />
   <frame tileid="7" duration="100" />
   <frame tileid="8" duration="100" />
  </animation>
 </tile>
</tileset>
